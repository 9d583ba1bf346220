-- name: faded
-- The arithmetic of domain/decay.py. The bound on `updated_at` lets the index stop early.
SELECT subject, updated_at FROM entries e
LEFT JOIN LATERAL (
    SELECT count, last_at FROM accesses a WHERE a.tenant = :tenant AND a.subject = e.subject OFFSET 0
) a ON true
WHERE tenant = :tenant AND space = :space AND type = 'memory' AND status = 'active' AND decay_floor <= :share
  AND (updated_at, subject) > (:after_time, :after_subject) AND updated_at <= :unchanged_since
  AND weight * power(:daily::float, least(10000, date_part('epoch', :now - greatest(updated_at, a.last_at)) / 86400))
      + least(:most_from_accesses::float, :per_access::float * coalesce(a.count, 0)) <= :share * weight
ORDER BY updated_at, subject LIMIT :limit;

-- name: newest
SELECT subject, created_at FROM entries
WHERE tenant = :tenant AND space = :space AND type = 'memory' AND status = 'active'
  AND (created_at, subject) < (:before_time, :before_subject)
ORDER BY created_at DESC, subject DESC LIMIT :limit;

-- name: links
SELECT subject, name FROM edges WHERE tenant = :tenant AND subject = ANY (:subjects) AND relation = :relation;
