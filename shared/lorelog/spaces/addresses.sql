-- name: numbered
SELECT name FROM spaces WHERE tenant = :tenant AND space = :space AND name = coalesce(:only, name);

-- name: holding
SELECT name FROM spaces JOIN subjects USING (tenant, space)
WHERE tenant = :tenant AND name = coalesce(:only, name) AND type = 'memory' AND id = :id LIMIT 2;

-- name: reached
SELECT true FROM spaces WHERE tenant = :tenant AND position >= :last AND (:only::text IS NULL OR name = :only) LIMIT 1;

-- name: stored
SELECT space, id FROM subjects JOIN spaces USING (tenant, space)
WHERE tenant = :tenant AND subject > :after AND subject <= :last AND type = 'memory' AND id IS NOT NULL
  AND name = coalesce(:only, name)
ORDER BY subject;
