-- name: passages
SELECT p.subject, p.passage, p.title, p.text, e.space, e.facets, e.occurred_at, v.vector,
       (v.position, v.space) = (e.position, e.space) AS is_current
FROM passages p
CROSS JOIN LATERAL (SELECT * FROM entries WHERE tenant = :tenant AND subject = p.subject OFFSET 0) e
LEFT JOIN LATERAL (
    SELECT * FROM embeddings
    WHERE (tenant, subject, passage, generation) = (:tenant, p.subject, p.passage, :generation) OFFSET 0
) v ON true
WHERE p.tenant = :tenant AND p.subject > :after AND p.subject <= :through
ORDER BY p.subject, p.passage;

-- name: to_send
SELECT w.subject, w.passage, p.title, p.text, e.space, e.position, e.facets, e.occurred_at, (
    SELECT vector FROM embeddings
    WHERE w.trusted AND (tenant, subject, passage, generation) = (:tenant, w.subject, w.passage, :generation)
) AS vector
FROM unnest(:subjects::bigint[], :passages::bigint[], :trusted::boolean[]) AS w (subject, passage, trusted),
LATERAL (SELECT * FROM entries WHERE tenant = :tenant AND subject = w.subject OFFSET 0) e,
LATERAL (SELECT * FROM passages WHERE (tenant, subject, passage) = (:tenant, w.subject, w.passage) OFFSET 0) p
-- An erased space's points go before its passages do.
WHERE (SELECT name FROM spaces WHERE tenant = :tenant AND space = e.space) IS NOT NULL;
