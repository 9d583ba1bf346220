-- name: find
SELECT key_digest, request_digest, reply FROM receipts
WHERE tenant = :tenant AND key_digest = ANY (:keys) AND (expires_at > :now) IS TRUE;

-- name: keep
INSERT INTO receipts (tenant, space, key_digest, request_digest, reply, quotes, expires_at)
SELECT :tenant, :space, kept.*, :quotes, :expires_at FROM unnest(:keys::bytea[], :requests::bytea[], :replies::bytea[]) kept
ON CONFLICT (tenant, key_digest) DO UPDATE
SET request_digest = excluded.request_digest, reply = excluded.reply,
    quotes = excluded.quotes, expires_at = excluded.expires_at;
