-- name: of_spaces
SELECT subject FROM events WHERE tenant = :tenant AND space = ANY (:spaces) AND type LIKE 'session.%' AND subject = position;

-- name: outside_erased_spaces
-- An erased space keeps its text until it has been emptied.
SELECT subject FROM subjects s
WHERE tenant = :tenant AND subject = ANY (:subjects)
  AND (SELECT name FROM spaces WHERE tenant = :tenant AND space = s.space) IS NOT NULL;
