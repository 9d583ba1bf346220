-- name: claim
-- A repeat that arrives meanwhile waits here until the first has committed or failed.
-- No space has the number 0, so erasing one leaves these.
INSERT INTO receipts (tenant, space, key_digest, request_digest, expires_at)
VALUES (:tenant, 0, :key, :request, :expires_at)
ON CONFLICT (tenant, key_digest) DO UPDATE
SET request_digest = excluded.request_digest, reply = NULL, expires_at = excluded.expires_at
WHERE receipts.expires_at <= :now
RETURNING 1;

-- name: earlier
SELECT request_digest, reply FROM receipts WHERE tenant = :tenant AND key_digest = :key;

-- name: keep
UPDATE receipts SET reply = :outcome WHERE tenant = :tenant AND key_digest = :key;
