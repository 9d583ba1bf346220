-- name: applied
SELECT reachable(:tenant, 'text') AS position;
