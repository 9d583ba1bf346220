-- name: first_event
SELECT type, version, data FROM events WHERE tenant = :tenant AND position = (
    SELECT min(subject) FROM subjects WHERE tenant = :tenant AND thread = :thread);
