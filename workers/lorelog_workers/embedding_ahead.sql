-- name: backlogs
-- Not a new generation of the live model, which copies its vectors. The lock keeps a retired one from being
-- dropped before these rows are there to be dropped with it.
SELECT g.generation, g.model, up_to_date(c, g) FROM generations g JOIN checkpoints c USING (projection, generation)
WHERE c.tenant = :tenant AND g.projection = 'vectors' AND c.failures = 0 AND (g.state = 'active' OR g.state = 'building' AND (
    g.model <> (SELECT model FROM generations WHERE projection = 'vectors' AND state = 'active')))
ORDER BY g.state
FOR KEY SHARE OF c;

-- name: claim
SELECT p.subject, p.passage, p.title, p.text FROM (
    SELECT * FROM (
        SELECT subject, passage FROM (
            SELECT subject, passage FROM passages WHERE tenant = :tenant AND subject > :reached
            ORDER BY subject, passage LIMIT :window
        ) near
        WHERE NOT EXISTS (
            SELECT FROM embeddings
            WHERE (tenant, subject, passage, generation) = (:tenant, near.subject, near.passage, :generation) AND NOT stale
            OFFSET 0)
        OFFSET :lead
    ) unembedded
    WHERE pg_try_advisory_xact_lock(passage)
    LIMIT :most
) claimed,
LATERAL (SELECT * FROM passages WHERE (tenant, subject, passage) = (:tenant, claimed.subject, claimed.passage) OFFSET 0) p;

-- name: put
-- At position 0, which says that Qdrant doesn't have it.
INSERT INTO embeddings AS v (tenant, generation, subject, passage, space, position, vector, stale)
SELECT :tenant, :generation, made.subject, made.passage, still.space, 0, made.vector, false
FROM unnest(:subjects::bigint[], :passages::bigint[], :vectors::bytea[]) AS made (subject, passage, vector),
LATERAL (SELECT space FROM passages WHERE (tenant, subject, passage) = (:tenant, made.subject, made.passage) OFFSET 0) still
ON CONFLICT (tenant, subject, passage, generation) DO UPDATE
SET position = 0, vector = excluded.vector, stale = false WHERE v.stale;
