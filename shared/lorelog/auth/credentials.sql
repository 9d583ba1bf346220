-- name: find
SELECT hash, (key).*, audience, token_expires_at, (SELECT failed_over())
FROM unnest(:hashes::bytea[]) AS hash, find_key(:role, hash);

-- name: insert
INSERT INTO credentials (hash, tenant, key, audience, expires_at) VALUES (:hash, :tenant, :key, :audience, :expires_at);

-- name: drop_expired
DELETE FROM credentials WHERE tenant = :tenant AND key = :key AND expires_at <= :now;

-- name: drop_token
DELETE FROM credentials WHERE tenant = :tenant AND hash = :hash AND audience IS NOT NULL;
