-- name: account
SELECT t.id, t.name, t.secrets, t.plan, h.memories, h.bytes, h.spaces, h.position, h.hash, i.epoch
FROM tenants t JOIN heads h USING (tenant) CROSS JOIN instance i WHERE t.tenant = :tenant;

-- name: held_by_space
SELECT coalesce(max(memories), 0) AS memories, coalesce(max(bytes), 0) AS bytes, count(*) AS spaces
FROM spaces WHERE tenant = :tenant AND name = :name;

-- name: set_secrets
UPDATE tenants SET secrets = :secrets WHERE tenant = :tenant;
