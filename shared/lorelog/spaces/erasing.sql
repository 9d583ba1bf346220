-- name: end_bindings
SELECT * FROM end_bindings(:name, :actor, :now, 'infinity');

-- name: retire
-- Every part of one statement sees the row as it was before.
WITH held AS (
    SELECT memories, bytes FROM spaces WHERE tenant = :tenant AND space = :space
), retired AS (
    UPDATE spaces SET name = NULL, secret = '', memories = 0, bytes = 0, emptied_through = 0
    WHERE tenant = :tenant AND space = :space
), no_deadlines AS (
    UPDATE subjects SET expires_at = NULL WHERE tenant = :tenant AND space = :space AND expires_at IS NOT NULL
)
UPDATE heads h SET memories = h.memories - held.memories, bytes = h.bytes - held.bytes, spaces = spaces - 1
FROM held WHERE tenant = :tenant
RETURNING held.memories;

-- name: lock
SELECT emptied_through FROM spaces
WHERE tenant = :tenant AND space = :space AND emptied_through IS NOT NULL FOR NO KEY UPDATE;

-- name: empty
-- With no event left, `max` is NULL, which marks the space as done.
WITH next AS (
    SELECT position FROM (
        SELECT position, sum(size) OVER (ORDER BY position) - size AS bytes_before FROM (
            SELECT position, coalesce((
                SELECT octet_length(body) FROM payloads p WHERE p.tenant = :tenant AND p.position = e.position), 0) AS size
            FROM events e WHERE tenant = :tenant AND space = :space AND position > :after ORDER BY position LIMIT :limit
        ) first
    ) sized
    WHERE bytes_before < :most_bytes
), guards AS (
    UPDATE subjects SET id = NULL, fingerprint = NULL, parent = NULL, directive_size = 0, thread = NULL, mark = NULL
    WHERE tenant = :tenant AND subject = ANY (ARRAY(SELECT position FROM next))
), texts AS (
    DELETE FROM payloads WHERE tenant = :tenant AND position = ANY (ARRAY(SELECT position FROM next))
)
UPDATE spaces SET emptied_through = (SELECT max(position) FROM next) WHERE tenant = :tenant AND space = :space;
