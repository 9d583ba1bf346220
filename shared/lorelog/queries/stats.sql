-- name: groups
SELECT type, status, category, kind, weight, pinned, emotional, count(*) FROM entries
WHERE tenant = :tenant AND space = :space AND expired(tenant, parent, :now) IS NOT TRUE
GROUP BY type, status, category, kind, weight, pinned, emotional;

-- name: top_tags
SELECT tag, count(*) FROM entries, unnest(tags) AS tag
WHERE tenant = :tenant AND space = :space AND type = 'memory'
GROUP BY tag ORDER BY count(*) DESC, tag LIMIT 10;

-- name: sessions
SELECT count(*) FILTER (WHERE expires_at IS NULL) AS active, count(*) FILTER (WHERE expires_at > :now) AS completed
FROM sessions WHERE tenant = :tenant AND space = :space;

-- name: embedded
SELECT count(*) FROM entries e
WHERE tenant = :tenant AND space = :space AND type = 'memory' AND passages = (
    SELECT count(*) FROM embeddings v WHERE v.tenant = :tenant AND v.subject = e.subject AND v.generation = :generation);

-- name: lag
-- A key bound to a space must learn nothing of the others, so it gets a count of that space's events alone.
SELECT g.projection, c.error,
       CASE WHEN :bound::boolean
            THEN (SELECT count(*) FROM events
                  WHERE tenant = :tenant AND space = :space AND position > coalesce(c.position, 0))
            ELSE (SELECT position FROM heads WHERE tenant = :tenant) - coalesce(c.position, 0)
       END AS lag
FROM generations g
LEFT JOIN checkpoints c ON c.tenant = :tenant AND (c.projection, c.generation) = (g.projection, g.generation)
WHERE g.state = 'active' ORDER BY g.projection;
