-- name: insert
INSERT INTO tenants (id, name) VALUES (:id, :name) ON CONFLICT (name) DO NOTHING RETURNING tenant;

-- name: find
SELECT tenant FROM tenants WHERE name = :name;

-- name: enter
SELECT set_config('lorelog.tenant', :tenant::integer::text, true);

-- name: start_log
INSERT INTO heads (tenant, hash) VALUES (:tenant, :hash);
