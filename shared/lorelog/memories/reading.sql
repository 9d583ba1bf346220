-- name: count_access
-- A read leaves no receipt, so a form that is sent twice is told by its time.
INSERT INTO accesses (tenant, subject, count, last_at) VALUES (:tenant, :subject, 1, :now)
ON CONFLICT (tenant, subject) DO UPDATE
SET count = accesses.count + 1, last_at = greatest(accesses.last_at, excluded.last_at)
WHERE NOT :once OR accesses.last_at < excluded.last_at - interval '1 minute';
