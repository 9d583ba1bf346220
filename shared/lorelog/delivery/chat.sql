-- name: thread
SELECT (SELECT min(subject) FROM subjects WHERE tenant = :tenant AND thread = :thread) AS first,
       ARRAY(SELECT subject FROM subjects WHERE tenant = :tenant AND thread = :thread
             ORDER BY subject DESC LIMIT :latest) AS latest;
