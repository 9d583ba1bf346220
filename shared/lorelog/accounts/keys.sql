-- name: find
SELECT tenant, id, scopes, space, expires_at, revoked_at FROM find_key(:role, :hash);

-- name: insert
INSERT INTO api_keys (tenant, id, name, hash, scopes, space, expires_at)
VALUES (:tenant, :id, :name, :hash, :scopes, :space, :expires_at);
