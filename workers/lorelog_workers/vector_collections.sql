-- name: start_over
UPDATE checkpoints SET position = 0, ahead = 0, advanced_at = 'epoch' WHERE projection = 'vectors' AND generation = :generation;

-- name: was_filled
SELECT FROM checkpoints WHERE projection = 'vectors' AND generation = :generation AND position > 0 LIMIT 1;

-- name: retry_now
UPDATE checkpoints SET failures = 0, error = NULL, retry_at = NULL
WHERE projection = 'vectors' AND generation = :generation AND failures > 0;

-- name: retired
SELECT generation, collection, ARRAY(
    SELECT tenant FROM checkpoints c WHERE (c.projection, c.generation) = (g.projection, g.generation)) AS tenants
FROM generations g
WHERE projection = 'vectors' AND state = 'retired' AND changed_at <= clock_timestamp() - :seconds * interval '1 second';

-- name: drop_checkpoint
DELETE FROM checkpoints WHERE (tenant, projection, generation) = (:tenant, 'vectors', :generation);

-- name: drop_embeddings
DELETE FROM embeddings WHERE tenant = :tenant AND generation = :generation;

-- name: drop_generation
DELETE FROM generations WHERE (projection, generation) = ('vectors', :generation);
