-- name: pause
INSERT INTO checkpoints (tenant, projection, generation, failures, retry_at)
SELECT (SELECT max(tenant) FROM tenants), projection, generation, 1, 'infinity' FROM generations WHERE projection = 'vectors';

-- name: hand_over
-- At position 0, as a worker leaves those that it has embedded and not sent.
INSERT INTO embeddings (tenant, generation, subject, passage, space, position, vector, stale)
SELECT p.tenant, g.generation, p.subject, p.passage, p.space, 0, vector, false
FROM generations g, unnest(:vectors::bytea[]) WITH ORDINALITY AS given (vector, place), LATERAL (
    SELECT * FROM passages WHERE tenant = (SELECT max(tenant) FROM tenants) AND subject = :start::bigint + place OFFSET 0
) p
WHERE g.projection = 'vectors';

-- name: resume
UPDATE checkpoints SET failures = 0, retry_at = NULL;

-- name: place
SELECT (SELECT max(tenant) FROM tenants), collection FROM generations WHERE projection = 'vectors' AND state = 'active';

-- name: emptying
SELECT EXISTS (SELECT FROM spaces WHERE emptied_through IS NOT NULL);
