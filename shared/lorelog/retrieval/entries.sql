-- name: load
SELECT e.record, e.space, wanted.passage,
       (SELECT text FROM passages p
        WHERE (p.tenant, p.subject, p.passage) = (:tenant, e.subject, wanted.passage) AND NOT p.is_trigger) AS text
FROM unnest(:subjects::bigint[], :passages::bigint[]) AS wanted (subject, passage),
LATERAL (SELECT subject, space, parent, record FROM entries WHERE tenant = :tenant AND subject = wanted.subject OFFSET 0) e
WHERE expired(:tenant, e.parent, :now) IS NOT TRUE;

-- name: turns_before
-- From the guard rows, which have the forgotten turns too: the one before a forgotten question is not the question.
SELECT own.subject, (
    SELECT max(subject) FROM subjects WHERE tenant = :tenant AND thread = own.thread AND subject < own.subject) AS before
FROM subjects own WHERE tenant = :tenant AND subject = ANY (:subjects);
