-- name: memories
SELECT position FROM events
WHERE tenant = :tenant AND space = :space AND position > :after AND position <= :last
  AND subject = position AND type LIKE 'memory.%'
ORDER BY position LIMIT :limit;
