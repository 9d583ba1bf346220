-- name: unfinished
SELECT tenant, space FROM spaces WHERE emptied_through IS NOT NULL
UNION ALL
SELECT tenant, NULL FROM tenants WHERE state = 'deleting';

-- name: drop_checkpoints
DELETE FROM checkpoints WHERE tenant = :tenant;

-- name: held
SELECT epoch, ARRAY(SELECT space FROM spaces WHERE tenant = :tenant) AS spaces,
       ARRAY(SELECT subject FROM subjects WHERE tenant = :tenant AND type = 'session') AS sessions
FROM instance;

-- name: purge
SELECT purge_tenant(:most) AS more;
