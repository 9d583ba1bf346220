-- name: release_ids
-- A forgotten subject keeps its events, under a digest that no id can have.
UPDATE subjects SET id_digest = id_digest || int8send(subject) WHERE tenant = :tenant AND subject = ANY (:subjects);
