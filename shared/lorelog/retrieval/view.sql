-- name: standing
SELECT g.projection, g.generation, g.model, g.collection, i.epoch,
       s.space, s.secret, s.position, size.passages, size.length,
       g.projection = 'vectors' AND EXISTS (
           SELECT FROM tallies WHERE tenant = :tenant AND space = s.space AND measure = 'class' AND value ^@ 'superseded'
       ) AS has_superseded,
       g.projection = 'vectors' AND EXISTS (
           SELECT FROM tallies WHERE (tenant, space, measure, value) = (:tenant, s.space, 'type', 'message')
       ) AS has_messages,
       coalesce(c.position, 0) AS applied, coalesce(c.ahead, 0) AS ahead, coalesce(c.failures, 0) > 0 AS failing,
       extract(epoch FROM clock_timestamp() - greatest(s.written_at, c.advanced_at))::float AS idle_seconds
FROM instance i
CROSS JOIN generations g
LEFT JOIN spaces s ON s.tenant = :tenant AND s.name = :name
CROSS JOIN LATERAL (
    SELECT coalesce(sum(passages), 0)::bigint AS passages, coalesce(sum(length), 0)::bigint AS length
    FROM space_sizes WHERE tenant = :tenant AND space = s.space
) size
LEFT JOIN checkpoints c ON c.tenant = :tenant AND (c.projection, c.generation) = (g.projection, g.generation)
WHERE g.state = 'active';

-- name: checkpoint
SELECT position AS applied, ahead, failures > 0 AS failing FROM find_checkpoint(:role, :owner, :projection, :generation);

-- name: unembedded
-- Passages still to be embedded, up to a bound: those of one space, or with no space those of the tenant.
WITH recent AS (
    (SELECT subject FROM events WHERE tenant = :tenant AND space = :space AND position > :applied LIMIT :most)
    UNION ALL
    (SELECT subject FROM events WHERE tenant = :tenant AND :space::bigint IS NULL AND position > :applied LIMIT :most)
)
SELECT CASE WHEN (SELECT count(*) FROM recent) = :most THEN :most ELSE (
    SELECT count(*) FROM (
        SELECT FROM (SELECT DISTINCT subject FROM recent) r,
        LATERAL (SELECT position FROM entries WHERE tenant = :tenant AND subject = r.subject OFFSET 0) e,
        LATERAL (SELECT passage FROM passages WHERE tenant = :tenant AND subject = r.subject OFFSET 0) p
        WHERE NOT EXISTS (
            SELECT FROM embeddings
            WHERE (tenant, subject, passage, generation) = (:tenant, r.subject, p.passage, :generation)
              AND position = e.position
              -- From a start over until its first batch, these rows tell of points that Qdrant has lost.
              AND (SELECT advanced_at > 'epoch' FROM checkpoints
                   WHERE (tenant, projection, generation) = (:tenant, 'vectors', :generation))
            OFFSET 0)
        LIMIT :most
    ) backlog
) END AS count;
