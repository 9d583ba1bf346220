-- name: by_created_at
SELECT subject, (1000000 * extract(epoch FROM created_at))::bigint AS key FROM entries
WHERE tenant = :tenant AND space = :space AND type = 'memory' AND passes(facets, :every, :shelves, :reaches)
  AND (created_at, subject) < (:before_time, :before_subject)
ORDER BY created_at DESC, subject DESC LIMIT :limit;

-- name: by_updated_at
SELECT subject, (1000000 * extract(epoch FROM updated_at))::bigint AS key FROM entries
WHERE tenant = :tenant AND space = :space AND type = 'memory' AND passes(facets, :every, :shelves, :reaches)
  AND (updated_at, subject) < (:before_time, :before_subject)
ORDER BY updated_at DESC, subject DESC LIMIT :limit;

-- name: scanned
-- One pass over the space gives both the total and the page.
WITH versions AS (
    SELECT subject, created_at, updated_at, occurred_at, weight, facets FROM entries
    WHERE tenant = :tenant AND space = :space AND type = 'memory' AND position <= :as_of
    UNION ALL
    SELECT subject, created_at, updated_at, occurred_at, weight, facets FROM past_versions
    WHERE tenant = :tenant AND space = :space AND position <= :as_of AND until > :as_of
), matching AS (
    SELECT subject, (1000000 * CASE :sort_by::text
        WHEN 'created_at' THEN date_part('epoch', created_at)
        WHEN 'updated_at' THEN date_part('epoch', updated_at)
        WHEN 'weight' THEN weight
        WHEN 'last_accessed_at' THEN coalesce((
            SELECT date_part('epoch', last_at) FROM accesses a WHERE a.tenant = :tenant AND a.subject = v.subject), 0)
    END)::bigint AS key
    FROM versions v
    WHERE passes(facets, :every, :shelves, :reaches) AND occurred_at BETWEEN :since AND :until
)
SELECT counted.total, page.subject, page.key
FROM (SELECT count(*) AS total FROM matching) counted
LEFT JOIN (
    SELECT subject, key FROM matching WHERE (key, subject) < (:before_key, :before_subject)
    ORDER BY key DESC, subject DESC LIMIT :limit
) page ON true
ORDER BY page.key DESC, page.subject DESC;
