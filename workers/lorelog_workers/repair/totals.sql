-- name: page
-- The last key of the page, and the keys in it that no passage accounts for.
WITH page AS (
    SELECT space, term, passage, subject, ARRAY[space, term, passage, subject] AS key FROM postings
    WHERE tenant = :tenant AND (space, term, passage, subject) > ((:last::bigint[])[1], (:last)[2], (:last)[3], (:last)[4])
    ORDER BY space, term, passage, subject LIMIT :limit
)
SELECT (SELECT max(key) FROM page), ARRAY(
    SELECT key FROM page WHERE NOT EXISTS (
        SELECT FROM passages p
        WHERE (p.tenant, p.subject, p.passage, p.space) = (:tenant, page.subject, page.passage, page.space)
          AND page.term = ANY (p.terms)
        OFFSET 0));

-- name: drop
DELETE FROM postings WHERE ctid = ANY (ARRAY(
    SELECT (SELECT p.ctid FROM postings p
            WHERE (p.tenant, p.space, p.term, p.passage, p.subject) = (:tenant, k[n][1], k[n][2], k[n][3], k[n][4]))
    FROM (SELECT :keys::bigint[]) AS given (k), generate_subscripts(k, 1) AS n));

-- name: wrong_sizes
-- Mended by adding the difference, which stays right whatever is forgotten meanwhile.
WITH wrong AS (
    SELECT space, sum(passages) AS passages, sum(length) AS length FROM (
        SELECT space, 1 AS passages, length FROM passages WHERE tenant = :tenant AND NOT is_trigger
        UNION ALL
        SELECT space, -passages, -length FROM space_sizes WHERE tenant = :tenant
    ) counted
    GROUP BY space HAVING (sum(passages), sum(length)) <> (0, 0)
), mended AS (
    INSERT INTO space_sizes (tenant, space, passages, length) SELECT :tenant, * FROM wrong WHERE :mend
)
SELECT space FROM wrong ORDER BY space;

-- name: wrong_tallies
WITH wrong AS (
    SELECT space, sum(count) AS count, measure, value FROM (
        SELECT space, 1 AS count, measure, value FROM entries, measures_of(entries) WHERE tenant = :tenant
        UNION ALL
        SELECT space, -count, measure, value FROM tallies WHERE tenant = :tenant
    ) counted
    GROUP BY space, measure, value HAVING sum(count) <> 0
), mended AS (
    INSERT INTO tallies (tenant, space, count, measure, value) SELECT :tenant, * FROM wrong WHERE :mend
)
SELECT DISTINCT space FROM wrong ORDER BY space;
