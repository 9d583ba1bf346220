-- name: due
SELECT w.tenant, w.id FROM webhooks w
WHERE coalesce(w.retry_at <= clock_timestamp(), true)
  AND (w.pinged OR w.position < (SELECT position FROM heads h WHERE h.tenant = w.tenant))
  AND (SELECT state FROM tenants t WHERE t.tenant = w.tenant) = 'active'
ORDER BY random();

-- name: lease
UPDATE webhooks SET sending = true, retry_at = clock_timestamp() + :seconds * interval '1 second'
WHERE tenant = :tenant AND id = :id AND coalesce(retry_at <= clock_timestamp(), true)
RETURNING id, url, secret, types, space, surrogate, position, pinged,
          (SELECT id FROM tenants WHERE tenant = :tenant) AS tenant_id, (SELECT epoch FROM instance) AS epoch;

-- name: advance
UPDATE webhooks
SET position = :position, surrogate = :surrogate, failures = 0, error = NULL, retry_at = NULL, sending = false,
    pinged = pinged AND NOT :delivered, delivered_at = CASE WHEN :delivered THEN clock_timestamp() ELSE delivered_at END
WHERE tenant = :tenant AND id = :id AND position <= :position;

-- name: fail
UPDATE webhooks
SET failures = failures + 1, error = :error, sending = false,
    retry_at = clock_timestamp() + least(2 ^ least(failures, 20), :longest_pause::float) * interval '1 second'
WHERE tenant = :tenant AND id = :id;
