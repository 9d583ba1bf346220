-- name: rare_words
-- For each hit, the few newer passages that share the most rare words with it. A word is read only until it
-- shows itself common, so the cost doesn't grow with the space.
SELECT hit.subject AS older, sharing.subject, sharing.passage, sharing.count
FROM unnest(:spaces::bigint[], :subjects::bigint[], :passages::bigint[], :times::float[])
    AS hit (space, subject, passage, occurred_at),
LATERAL (
    SELECT subject, passage, count FROM (
        SELECT other.subject, other.passage, sum(1.0::float / (other.holders - 1)) AS count
        FROM unnest((SELECT terms[:(:words)] FROM passages
                     WHERE (tenant, subject, passage) = (:tenant, hit.subject, hit.passage))) AS own (term),
        LATERAL (
            SELECT unnest(postings) >> 24 AS subject, unnest(passages) AS passage, holders FROM (
                SELECT postings, passages, sum(size) OVER () AS holders FROM (
                    SELECT * FROM posting_blocks
                    WHERE tenant = :tenant AND space = hit.space AND term = own.term AND :rare >= (
                        SELECT size FROM posting_blocks WHERE tenant = :tenant AND space = hit.space AND term = own.term
                        ORDER BY first LIMIT 1)
                    LIMIT :rare + 1
                ) few
            ) b
            WHERE holders BETWEEN 2 AND :rare
        ) other
        WHERE other.subject <> hit.subject
        GROUP BY other.subject, other.passage HAVING sum(1.0::float / (other.holders - 1)) >= :least
        ORDER BY count DESC, other.subject DESC
        OFFSET 0
    ) ranked
    WHERE (SELECT status = 'active' AND date_part('epoch', occurred_at) > hit.occurred_at
                  AND role IS DISTINCT FROM 'assistant' AND (thread = :thread::bigint) IS NOT TRUE FROM entries
           WHERE tenant = :tenant AND subject = ranked.subject)
    LIMIT :most
) sharing;
