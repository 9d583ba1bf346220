-- name: most_observed
SELECT record FROM entries WHERE tenant = :tenant AND space = :space AND type = 'insight'
ORDER BY observations DESC, weight DESC, position DESC LIMIT :limit;
