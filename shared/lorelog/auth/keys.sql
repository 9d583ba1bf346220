-- name: standing
SELECT *, failed_over() FROM standing_keys WHERE tenant = :tenant AND id = :id;
