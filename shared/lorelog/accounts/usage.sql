-- name: of_tenant
SELECT u.day, t.id AS tenant, u.key AS key_id, k.name AS key_name, u.reads + u.writes AS requests, u.reads, u.writes
FROM usage u JOIN api_keys k ON (k.tenant, k.id) = (u.tenant, u.key) JOIN tenants t ON t.tenant = u.tenant
WHERE u.tenant = :tenant AND u.day BETWEEN :since AND :until
  AND (:key::text IS NULL OR u.key = :key) AND (:space::text IS NULL OR k.space = :space)
ORDER BY u.day, u.key;

-- name: of_all
SELECT u.day, t.id AS tenant, u.key AS key_id, k.name AS key_name, u.reads + u.writes AS requests, u.reads, u.writes
FROM tenants t JOIN usage u USING (tenant) JOIN api_keys k ON (k.tenant, k.id) = (u.tenant, u.key)
WHERE u.day BETWEEN :since AND :until
ORDER BY u.day, t.id, u.key;
