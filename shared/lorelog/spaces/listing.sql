-- name: page
SELECT space, name, memories, bytes, written_at AS updated_at FROM spaces
WHERE tenant = :tenant AND space > :after AND name IS NOT NULL AND :only::text IS NULL
UNION ALL
SELECT space, name, memories, bytes, written_at FROM spaces WHERE tenant = :tenant AND name = :only
ORDER BY space LIMIT :limit;
