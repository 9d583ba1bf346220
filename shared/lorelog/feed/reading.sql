-- name: end
SELECT position, coalesce((SELECT space FROM spaces WHERE tenant = :tenant AND name = :name), 0), hash FROM heads
WHERE tenant = :tenant;

-- name: last_of_space
SELECT position FROM spaces WHERE tenant = :tenant AND space = :space;

-- name: events
-- The text of an erased space, and of what has passed its deadline, is withheld even before it has been deleted.
WITH chosen AS (
    (SELECT * FROM events
     WHERE tenant = :tenant AND space = :space AND position > :after AND position <= :through
     ORDER BY position LIMIT :limit)
    UNION ALL
    (SELECT * FROM events
     WHERE tenant = :tenant AND :space::bigint IS NULL AND position > :after AND position <= :through
     ORDER BY position LIMIT :limit)
), sized AS (
    SELECT e.*, s.name, g.id, p.body, coalesce(sum(octet_length(p.body)) OVER (
        ORDER BY e.position ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING), 0) AS bytes_before
    FROM chosen e
    CROSS JOIN LATERAL (SELECT name FROM spaces WHERE tenant = :tenant AND space = e.space OFFSET 0) s
    LEFT JOIN LATERAL (
        SELECT id FROM subjects own
        WHERE tenant = :tenant AND subject = e.subject AND s.name IS NOT NULL AND coalesce(least(expires_at, (
            SELECT expires_at FROM subjects WHERE tenant = :tenant AND subject = own.parent)) > :now, true)
        OFFSET 0
    ) g ON true
    LEFT JOIN LATERAL (
        SELECT body FROM payloads
        WHERE tenant = :tenant AND position = e.position AND g.id IS NOT NULL AND :most_bytes::integer > 0 OFFSET 0
    ) p ON true
)
SELECT position, type, version, at, key AS key_id, name AS space, sized.space AS space_number, subject, id, data, hash, bytes_before,
       CASE WHEN bytes_before < :most_bytes THEN body END AS payload
FROM sized ORDER BY position;
