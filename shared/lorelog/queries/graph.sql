-- name: newest
SELECT record FROM entries
WHERE tenant = :tenant AND space = :space AND type = 'memory' AND status <> 'archived'
ORDER BY subject DESC LIMIT :limit;
