-- name: events
-- One statement, so that a payload and the erasure that deletes it are seen together.
SELECT e.*, p.salt, p.body,
       (SELECT type FROM events WHERE tenant = :tenant AND subject = e.subject ORDER BY position DESC LIMIT 1) = ANY (:erasures)
       OR (SELECT type FROM events WHERE tenant = :tenant AND space = e.space ORDER BY position DESC LIMIT 1) = 'space.erased'
           AS erased,
       (SELECT emptied_through FROM spaces WHERE tenant = :tenant AND space = e.space) IS NOT NULL AS emptying
FROM (
    SELECT *, sum(size) OVER (ORDER BY position) - size AS bytes_before FROM (
        SELECT *, coalesce((
            SELECT octet_length(body) FROM payloads WHERE tenant = :tenant AND position = events.position), 0) AS size
        FROM events WHERE tenant = :tenant AND position > :after AND position <= :through
        ORDER BY position LIMIT :limit
    ) sized
) e
LEFT JOIN LATERAL (SELECT salt, body FROM payloads WHERE tenant = :tenant AND position = e.position OFFSET 0) p ON true
WHERE bytes_before < :most_bytes AND EXISTS (SELECT FROM heads WHERE tenant = :tenant)
ORDER BY e.position;

-- name: end
-- No row if the tenant has just been deleted.
SELECT least(
    (SELECT min(position) FROM events WHERE tenant = :tenant AND position > h.position),
    (SELECT min(position) FROM payloads WHERE tenant = :tenant AND position > h.position)
) AS beyond
FROM heads h WHERE tenant = :tenant;

-- name: hash_at
SELECT hash FROM events WHERE tenant = :tenant AND position = :position;
