-- name: size
SELECT coalesce(sum(directive_size), 0) AS size FROM subjects
WHERE tenant = :tenant AND space = :space AND directive_size > 0 AND subject <> ALL (:changed::bigint[]);
