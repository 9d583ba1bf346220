-- name: of_spaces
SELECT subject FROM events WHERE tenant = :tenant AND space = ANY (:spaces) AND type LIKE 'session.%' AND subject = position;
