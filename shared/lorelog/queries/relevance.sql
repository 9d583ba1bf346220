-- name: candidates
-- The filter is applied again, since Qdrant may be behind.
SELECT wanted.subject, wanted.passage, e.type, e.weight, e.retention, e.pinned, e.updated_at,
       p.is_trigger, v.vector, coalesce(a.count, 0) AS accesses, a.last_at
FROM unnest(:subjects::bigint[], :passages::bigint[]) AS wanted (subject, passage)
CROSS JOIN LATERAL (
    SELECT type, weight, retention, pinned, updated_at FROM entries
    WHERE tenant = :tenant AND subject = wanted.subject AND space = :space
      AND passes(facets, :every, :shelves, :reaches) AND occurred_at BETWEEN :since AND :until
      AND expired(tenant, parent, :now) IS NOT TRUE
    OFFSET 0
) e
LEFT JOIN LATERAL (
    SELECT is_trigger FROM passages WHERE (tenant, subject, passage) = (:tenant, wanted.subject, wanted.passage) OFFSET 0
) p ON true
LEFT JOIN LATERAL (
    SELECT vector FROM embeddings
    WHERE (tenant, subject, passage, generation) = (:tenant, wanted.subject, wanted.passage, :generation) OFFSET 0
) v ON true
LEFT JOIN LATERAL (
    SELECT count, last_at FROM accesses WHERE tenant = :tenant AND subject = wanted.subject OFFSET 0
) a ON true;
