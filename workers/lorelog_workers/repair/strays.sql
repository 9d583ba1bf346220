-- name: spaces
SELECT tenant || ':' || space AS space FROM spaces WHERE tenant = :tenant;

-- name: owner
SELECT id, state FROM tenants WHERE tenant = :number;

-- name: unknown
SELECT * FROM unnest(:subjects::bigint[], :passages::bigint[]) AS held (subject, passage)
WHERE NOT EXISTS (
    SELECT FROM passages p WHERE (p.tenant, p.subject, p.passage) = (:tenant, held.subject, held.passage) OFFSET 0);
