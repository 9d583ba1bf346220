-- name: erased
SELECT subject FROM unnest(:subjects::bigint[]) AS cached (subject)
WHERE NOT EXISTS (SELECT FROM payloads WHERE tenant = :tenant AND position = cached.subject OFFSET 0);
