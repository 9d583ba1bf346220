-- name: one
SELECT k.id, k.name, k.prefix, k.parent, k.scopes, k.space, k.created_at, s.expires_at, s.revoked_at, k.last_used_at
FROM api_keys k JOIN standing_keys s USING (tenant, id)
WHERE k.tenant = :tenant AND k.id = :id AND (:space::text IS NULL OR k.space = :space);

-- name: page
SELECT k.id, k.name, k.prefix, k.parent, k.scopes, k.space, k.created_at, s.expires_at, s.revoked_at, k.last_used_at
FROM api_keys k JOIN standing_keys s USING (tenant, id)
WHERE k.tenant = :tenant AND (:space::text IS NULL OR k.space = :space)
  AND (:type::text IS NULL OR (:type = 'key') = (k.parent IS NULL))
  AND (:ended_too::boolean OR (s.revoked_at IS NULL AND coalesce(s.expires_at > :now, true)))
  AND (:after::text IS NULL
       OR (k.created_at, k.id) < (SELECT created_at, id FROM api_keys WHERE tenant = :tenant AND id = :after))
ORDER BY k.created_at DESC, k.id DESC LIMIT :limit;

-- name: end_by
UPDATE api_keys SET expires_at = least(expires_at, :at) WHERE tenant = :tenant AND id = :id;

-- name: replacement
SELECT detail AS id FROM audit WHERE tenant = :tenant AND act = 'key.rotated' AND target = :id;
