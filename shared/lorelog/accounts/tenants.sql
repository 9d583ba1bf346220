-- name: insert
INSERT INTO tenants (id, name, plan) VALUES (:id, :name, :plan) ON CONFLICT (name) DO NOTHING RETURNING tenant;

-- name: find
-- The id wins, so that no name can stand in for another tenant's id.
SELECT t.*, h.memories, h.bytes, h.spaces FROM tenants t LEFT JOIN heads h USING (tenant)
WHERE t.id = :given OR t.name = :given ORDER BY t.id <> :given LIMIT 1;

-- name: page
SELECT t.*, h.memories, h.bytes, h.spaces FROM tenants t LEFT JOIN heads h USING (tenant)
WHERE t.tenant > :after::bigint ORDER BY t.tenant LIMIT :limit;

-- name: enter
SELECT set_config('lorelog.tenant', :tenant::integer::text, true);

-- name: start_log
INSERT INTO heads (tenant, hash) VALUES (:tenant, :hash);

-- name: end_log
DELETE FROM heads WHERE tenant = :tenant;

-- name: set_plan
UPDATE tenants SET plan = :plan WHERE id = :id;

-- name: set_state
UPDATE tenants SET state = :state WHERE id = :id AND state <> 'deleting' RETURNING id;
