-- name: seal
SELECT epoch, seal FROM instance, tenants WHERE tenant = :tenant;

-- name: hash
SELECT hash FROM events WHERE tenant = :tenant AND position = :position;
