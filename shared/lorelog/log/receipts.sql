-- name: find
SELECT request_digest, reply FROM receipts WHERE tenant = :tenant AND key_digest = :key AND expires_at > :now;

-- name: keep
INSERT INTO receipts (tenant, space, key_digest, request_digest, reply, quotes, expires_at)
VALUES (:tenant, :space, :key, :request, :reply, :quotes, :expires_at)
ON CONFLICT (tenant, key_digest) DO UPDATE
SET request_digest = excluded.request_digest, reply = excluded.reply,
    quotes = excluded.quotes, expires_at = excluded.expires_at;
