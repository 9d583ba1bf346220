-- name: frequencies
-- Exact for the newest blocks. The others are only counted, in the index, and taken to be like them, but for a long text's.
SELECT wanted.term, CASE WHEN blocks < :most THEN postings ELSE postings + least(postings / blocks, 250) * (
    SELECT count(*) FROM posting_blocks WHERE tenant = :tenant AND space = :space AND term = wanted.term AND first < oldest) END
FROM unnest(:terms::bigint[]) AS wanted (term),
LATERAL (
    SELECT count(*) AS blocks, coalesce(sum(size), 0) AS postings, min(first) AS oldest FROM (
        SELECT first, size FROM posting_blocks WHERE tenant = :tenant AND space = :space AND term = wanted.term
        ORDER BY first DESC LIMIT :most
    ) newest
) p;

-- name: bm25
-- Sorted first, so that entries are looked up only until enough have passed the filter. For a rare tag or a
-- short period that would be nearly all of them, so an index first tells which few may pass.
WITH few AS (
    (SELECT subject FROM taggings
     WHERE tenant = :tenant AND space = :space AND digest = hashtextextended(:tag, :space) LIMIT :few)
    UNION ALL
    (SELECT subject FROM entries
     WHERE :is_dated AND :tag IS NULL AND tenant = :tenant AND space = :space
       AND type = ANY (:types::text[]) AND occurred_at BETWEEN :since AND :until LIMIT :few)
)
SELECT ranked.subject, ranked.passage, ranked.score, e.weight, e.pinned, CASE WHEN :with_facets THEN e.facets END
FROM (
    SELECT p.subject, p.passage, sum(wanted.weight * p.count / (p.count + :flat::float + :sloped::float * p.length)) AS score
    FROM unnest(:terms::bigint[], :weights::float[]) AS wanted (term, weight),
    LATERAL (
        SELECT posting >> 24 AS subject, passage, ((posting >> 12) & 4095)::float AS count, (posting & 4095)::float AS length
        FROM (
            SELECT unnest(postings) AS posting, unnest(passages) AS passage FROM posting_blocks
            WHERE tenant = :tenant AND space = :space AND term = wanted.term
            ORDER BY first DESC LIMIT :most
        ) newest
    ) p
    WHERE (SELECT count(*) = :few OR NOT :is_dated AND :tag IS NULL FROM few) OR p.subject IN (TABLE few)
    GROUP BY p.subject, p.passage
    ORDER BY score DESC, p.subject DESC
    OFFSET 0
) ranked,
LATERAL (
    SELECT weight, pinned, facets FROM entries
    WHERE tenant = :tenant AND subject = ranked.subject AND subject <> ALL (:skip::bigint[])
      -- Among many, a tag's own index turns most away without their entries being read.
      AND (:tag IS NULL OR (SELECT true FROM taggings WHERE (tenant, space, digest, subject)
                            = (:tenant, :space, hashtextextended(:tag, :space), ranked.subject) LIMIT 1))
      AND (:among::bigint[] IS NULL OR subject = ANY (:among))
      AND passes(facets, record, :every, :shelves, :reaches, :condition) AND occurred_at BETWEEN :since AND :until
    OFFSET 0
) e
LIMIT :limit;
