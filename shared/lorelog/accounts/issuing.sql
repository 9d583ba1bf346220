-- name: insert_key
WITH key AS (
    INSERT INTO api_keys (tenant, id, name, prefix, scopes, space, expires_at)
    VALUES (:tenant, :id, :name, :prefix, :scopes, :space, :expires_at)
)
INSERT INTO credentials (hash, tenant, key) VALUES (:hash, :tenant, :id);

-- name: insert_grant
INSERT INTO api_keys (tenant, id, name, parent, scopes, space) VALUES (:tenant, :id, :name, :parent, :scopes, :space);

-- name: revoke
UPDATE api_keys SET revoked_at = :now WHERE tenant = :tenant AND id = :id AND revoked_at IS NULL RETURNING id;

-- name: take_turn
-- Not the log's lock, so that a long write doesn't hold up a sign-in.
SELECT pg_advisory_xact_lock(hashtext('lorelog.keys'), hashint8(:tenant));

-- name: count_live
SELECT count(*) FROM standing_keys WHERE tenant = :tenant AND revoked_at IS NULL AND coalesce(expires_at > :now, true);
