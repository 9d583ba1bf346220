-- name: start
SELECT position, (SELECT space FROM spaces WHERE tenant = :tenant AND name = :name) AS space
FROM heads WHERE tenant = :tenant;

-- name: page
-- At least one, then as many as fit the bounds.
SELECT space, subject, (SELECT name FROM spaces WHERE tenant = :tenant AND space = sized.space),
       expires_at <= :now OR (
           SELECT p.expires_at <= :now FROM subjects p WHERE p.tenant = :tenant AND p.subject = sized.parent) AS expired
FROM (
    SELECT s.*, sum(size) OVER (ORDER BY space, subject) - size AS bytes_before FROM (
        SELECT space, subject, parent, expires_at, (
            SELECT coalesce(sum((
                SELECT octet_length(body) FROM payloads p WHERE p.tenant = :tenant AND p.position = e.position)), 0)
            FROM events e WHERE e.tenant = :tenant AND e.subject = subjects.subject AND e.position >= base
        ) AS size
        FROM subjects
        WHERE tenant = :tenant AND type = :type AND id IS NOT NULL AND subject <= :until
          AND (space, subject) > (:space, :after) AND space <= :last_space
        ORDER BY space, subject LIMIT :limit
    ) s
) sized
WHERE bytes_before < :most_bytes
ORDER BY space, subject;
