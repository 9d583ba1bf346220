-- name: record
INSERT INTO audit (tenant, actor, act, target, detail) VALUES (:tenant, :actor, :act, :target, :detail);

-- name: of_tenant
-- `number` runs across tenants, so it must not be shown.
SELECT * FROM (SELECT *, row_number() OVER (ORDER BY number) AS place FROM audit WHERE tenant = :tenant) acts
WHERE coalesce(place < :before, true) ORDER BY place DESC LIMIT :limit;

-- name: of_operator
SELECT * FROM (SELECT *, row_number() OVER (ORDER BY number) AS place FROM audit WHERE tenant IS NULL) acts
WHERE coalesce(place < :before, true) ORDER BY place DESC LIMIT :limit;
