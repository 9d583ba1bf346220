-- name: bm25
-- Each entry's best passage, scored with the statistics of this space alone.
WITH size AS (
    SELECT greatest(sum(passages), 1)::float AS passages,
           greatest(sum(length)::float / greatest(sum(passages), 1), 1) AS mean_length
    FROM space_sizes WHERE tenant = :tenant AND space = :space
), scored AS (
    SELECT p.subject, p.passage, sum(
        ln(1 + (greatest(size.passages - p.found, 0) + 0.5) / (p.found + 0.5))
        * p.count * (:k_one::float + 1) / (p.count + :k_one * (1 - :b::float + :b * p.length / size.mean_length))
    ) AS score
    FROM size, unnest(:terms::bigint[]) AS wanted (term),
    LATERAL (
        SELECT subject, passage, count, length, count(*) OVER () AS found FROM postings
        WHERE tenant = :tenant AND space = :space AND term = wanted.term
    ) p
    GROUP BY p.subject, p.passage
), best AS (
    SELECT DISTINCT ON (subject) subject, passage, score FROM scored ORDER BY subject, score DESC, passage
)
-- Sorted first, so that entries are looked up only until enough have passed the filter.
SELECT ranked.subject, ranked.passage, ranked.score, e.weight, e.pinned
FROM (SELECT * FROM best ORDER BY score DESC, subject DESC OFFSET 0) ranked,
LATERAL (
    SELECT weight, pinned FROM entries
    WHERE tenant = :tenant AND subject = ranked.subject AND passes(facets, :every, :shelves, :reaches)
      AND occurred_at BETWEEN :since AND :until
    OFFSET 0
) e
LIMIT :limit;
