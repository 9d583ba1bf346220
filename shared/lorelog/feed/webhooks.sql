-- name: count
SELECT count(*) FROM webhooks WHERE tenant = :tenant;

-- name: insert
INSERT INTO webhooks (tenant, id, url, secret, types, space, surrogate, position)
VALUES (:tenant, :id, :url, :secret, :types, :space, :surrogate, :position)
RETURNING id, url, types, space, created_at, position, failures, error, retry_at, delivered_at, pinged;

-- name: all
SELECT id, url, types, space, created_at, position, failures, error, delivered_at, pinged,
       CASE WHEN failures > 0 AND NOT sending THEN retry_at END AS retry_at
FROM webhooks WHERE tenant = :tenant AND (:space::text IS NULL OR space = :space) ORDER BY created_at;

-- name: ping
UPDATE webhooks SET pinged = true, retry_at = CASE WHEN sending THEN retry_at END
WHERE tenant = :tenant AND id = :id AND (:space::text IS NULL OR space = :space);

-- name: delete
DELETE FROM webhooks WHERE tenant = :tenant AND id = :id;
