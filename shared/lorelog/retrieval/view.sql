-- name: standing
SELECT * FROM find_standing(:role, :owner, :name);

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
