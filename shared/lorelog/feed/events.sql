-- name: seal
SELECT epoch, seal FROM instance, tenants WHERE tenant = :tenant;
