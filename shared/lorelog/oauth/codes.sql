-- name: insert
INSERT INTO oauth_codes (hash, tenant, parent, client, name, redirect_uri, challenge, audience, scopes, space, expires_at)
VALUES (:hash, :tenant, :parent, :client, :name, :redirect_uri, :challenge, :audience, :scopes, :space, :expires_at);

-- name: find
SELECT tenant, parent, client, name, redirect_uri, challenge, audience, scopes, space FROM oauth_codes WHERE hash = :hash;

-- name: lock
-- Of two replicas given one code, the second waits here and then sees it spent.
SELECT key FROM oauth_codes WHERE tenant = :tenant AND hash = :hash AND expires_at > :now FOR UPDATE;

-- name: spend
UPDATE oauth_codes SET key = :key WHERE tenant = :tenant AND hash = :hash;

-- name: prune
DELETE FROM oauth_codes WHERE tenant = :tenant AND expires_at <= :now;
