-- name: start_over
UPDATE checkpoints SET position = 0, advanced_at = 'epoch' WHERE projection = 'vectors' AND generation = :generation;

-- name: retry_now
UPDATE checkpoints SET failures = 0, error = NULL, retry_at = NULL
WHERE projection = 'vectors' AND generation = :generation AND failures > 0;
