-- name: differences
-- Edges can't exist without their entry, and a missing entry is the text projection's fault.
SELECT DISTINCT subject FROM (
    SELECT subject, node, relation, kind, name FROM edges
    WHERE tenant = :tenant AND subject > :after AND subject <= :through
    UNION ALL
    SELECT subject, node, relation, kind, name FROM json_populate_recordset(NULL::edges, :edges)
    WHERE subject IN (SELECT subject FROM entries WHERE tenant = :tenant AND subject > :after AND subject <= :through)
) compared
GROUP BY subject, node, relation, kind, name HAVING count(*) <> 2
ORDER BY subject;
