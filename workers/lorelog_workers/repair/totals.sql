-- name: page
-- The key of the page's last block, and the postings in the page that no passage accounts for.
WITH page AS (
    SELECT * FROM posting_blocks
    WHERE tenant = :tenant AND (space, term, first) > ((:last::bigint[])[1], (:last)[2], (:last)[3])
    ORDER BY space, term, first LIMIT :limit
)
SELECT (SELECT max(ARRAY[space, term, first]) FROM page), ARRAY(
    SELECT ARRAY[space, term, passage, subject]
    FROM (SELECT space, term, unnest(passages) AS passage, unnest(postings) >> 24 AS subject FROM page) held
    WHERE NOT EXISTS (
        SELECT FROM passages p
        WHERE (p.tenant, p.subject, p.passage, p.space) = (:tenant, held.subject, held.passage, held.space)
          AND held.term = ANY (p.terms)
        OFFSET 0));

-- name: lock
SELECT lock_postings(:tenant, :spaces);

-- name: drop
SELECT thin_block(b.ctid, array_agg(k[n][3]))
FROM (SELECT :keys::bigint[]) AS given (k), generate_subscripts(k, 1) AS n, LATERAL (
    SELECT ctid FROM posting_blocks
    WHERE (tenant, space, term) = (:tenant, k[n][1], k[n][2]) AND k[n][3] = ANY (passages) OFFSET 0
) b
GROUP BY b.ctid;

-- name: wrong_sizes
-- Mended by adding the difference, which stays right whatever is forgotten meanwhile.
WITH wrong AS (
    SELECT space, sum(passages) AS passages, sum(length) AS length FROM (
        SELECT space, 1 AS passages, length FROM passages WHERE tenant = :tenant AND NOT is_trigger
        UNION ALL
        SELECT space, -passages, -length FROM space_sizes WHERE tenant = :tenant
    ) counted
    GROUP BY space HAVING (sum(passages), sum(length)) <> (0, 0)
), mended AS (
    INSERT INTO space_sizes (tenant, space, passages, length) SELECT :tenant, * FROM wrong WHERE :mend
)
SELECT space FROM wrong ORDER BY space;

-- name: wrong_tallies
WITH wrong AS (
    SELECT space, sum(count) AS count, measure, value FROM (
        SELECT space, 1 AS count, measure, value FROM entries, measures_of(entries) WHERE tenant = :tenant
        UNION ALL
        SELECT space, -count, measure, value FROM tallies WHERE tenant = :tenant
    ) counted
    GROUP BY space, measure, value HAVING sum(count) <> 0
), mended AS (
    INSERT INTO tallies (tenant, space, count, measure, value) SELECT :tenant, * FROM wrong WHERE :mend
)
SELECT DISTINCT space FROM wrong ORDER BY space;
