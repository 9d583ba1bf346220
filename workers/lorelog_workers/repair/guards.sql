-- name: subjects
SELECT s.*, e.subject AS begun, e.space AS logged_space,
       (SELECT max(position) FROM events WHERE tenant = :tenant AND subject = e.subject) AS logged_position
FROM (
    SELECT subject, space FROM events
    WHERE tenant = :tenant AND position > :after AND position <= :through AND subject = position AND type <> 'space.erased'
) e
FULL JOIN (SELECT * FROM subjects WHERE tenant = :tenant AND subject > :after AND subject <= :through) s
    ON s.subject = e.subject
ORDER BY coalesce(e.subject, s.subject);

-- name: wrong_spaces
-- With a row of no space if the tenant's own counts are wrong.
WITH logged AS (
    SELECT space, max(position) AS position, count(*) FILTER (WHERE type = 'session.started') AS sessions_started,
           bool_or(type = 'space.erased') AS erased,
           count(*) FILTER (WHERE type IN ('memory.stored', 'message.added'))
               - count(*) FILTER (WHERE type IN ('memory.forgotten', 'message.forgotten')) AS memories,
           coalesce(sum((SELECT octet_length(body) FROM payloads WHERE tenant = :tenant AND position = e.position)), 0) AS bytes
    FROM events e WHERE tenant = :tenant GROUP BY space
), head AS (
    SELECT memories, bytes, spaces FROM heads WHERE tenant = :tenant
)
SELECT space FROM logged l FULL JOIN (SELECT * FROM spaces WHERE tenant = :tenant) s USING (space), head
WHERE (s.position, s.name IS NULL) IS DISTINCT FROM (l.position, l.erased)
   -- It may be higher, since an import keeps its sessions' numbers.
   OR s.sessions_started < l.sessions_started
   OR (NOT l.erased AND (s.memories, s.bytes) <> (l.memories, l.bytes))
UNION ALL
SELECT NULL FROM head
WHERE (memories, bytes, spaces)
   <> (SELECT coalesce(sum(memories), 0), coalesce(sum(bytes), 0), count(*) FROM logged WHERE NOT erased)
ORDER BY space;
