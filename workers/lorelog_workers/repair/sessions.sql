-- name: begun
SELECT subject FROM events
WHERE tenant = :tenant AND position > :after AND position <= :through AND type = 'session.started';
