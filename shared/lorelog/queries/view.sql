-- name: standing
SELECT g.projection, g.generation, g.model, g.collection, i.epoch,
       s.space, s.secret, s.position,
       coalesce(c.position, 0) AS applied, coalesce(c.failures, 0) > 0 AS failing,
       extract(epoch FROM clock_timestamp() - greatest(s.written_at, c.advanced_at))::float AS idle_seconds
FROM instance i
CROSS JOIN generations g
LEFT JOIN spaces s ON s.tenant = :tenant AND s.name = :name
LEFT JOIN checkpoints c ON c.tenant = :tenant AND (c.projection, c.generation) = (g.projection, g.generation)
WHERE g.active;

-- name: unembedded
SELECT count(*) FROM (
    SELECT FROM (
        SELECT DISTINCT subject FROM events WHERE tenant = :tenant AND position > :applied AND position <= :target
    ) e,
    LATERAL (SELECT passage FROM passages WHERE tenant = :tenant AND subject = e.subject OFFSET 0) p
    WHERE NOT EXISTS (
        SELECT FROM embeddings
        WHERE (tenant, subject, passage, generation) = (:tenant, e.subject, p.passage, :generation) OFFSET 0)
    LIMIT :most
) backlog;
