-- name: drop
DELETE FROM edges WHERE tenant = :tenant AND subject = ANY (:subjects);

-- name: put
INSERT INTO edges (tenant, subject, node, relation, kind, name)
SELECT :tenant, subject, node, relation, kind, name FROM json_populate_recordset(NULL::edges, :rows);
