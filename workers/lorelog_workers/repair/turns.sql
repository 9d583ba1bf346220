-- name: lock
-- Makes the checkpoint if there is none, and otherwise waits for a batch under way.
INSERT INTO checkpoints (tenant, projection, generation) VALUES (:tenant, :projection, :generation)
ON CONFLICT (tenant, projection, generation) DO UPDATE SET position = checkpoints.position
RETURNING position;
