-- name: differences
-- A row that is right appears twice: once as stored, and once as the log gives it.
WITH due AS (
    SELECT * FROM json_populate_recordset(NULL::passages, :passages)
), compared (subject, part, content) AS (
    SELECT subject, 'entries', to_jsonb(r) FROM entries r
    WHERE tenant = :tenant AND subject > :after AND subject <= :through
    UNION ALL SELECT subject, 'entries', to_jsonb(r) FROM json_populate_recordset(NULL::entries, :entries) r
    UNION ALL SELECT subject, 'taggings', jsonb_build_array(space, digest) FROM taggings
    WHERE tenant = :tenant AND subject > :after AND subject <= :through
    UNION ALL SELECT DISTINCT subject, 'taggings', jsonb_build_array(space, hashtextextended(tag, space))
    FROM json_populate_recordset(NULL::entries, :entries), unnest(tags) AS tag
    UNION ALL SELECT subject, 'past_versions', to_jsonb(r) FROM past_versions r
    WHERE tenant = :tenant AND subject > :after AND subject <= :through
    UNION ALL SELECT subject, 'past_versions', to_jsonb(r)
    FROM json_populate_recordset(NULL::past_versions, :past_versions) r
    UNION ALL SELECT subject, 'cues', to_jsonb(r) FROM cues r
    WHERE tenant = :tenant AND subject > :after AND subject <= :through
    UNION ALL SELECT subject, 'cues', to_jsonb(r) FROM json_populate_recordset(NULL::cues, :cues) r
    UNION ALL SELECT subject, 'sessions', to_jsonb(r) FROM sessions r
    WHERE tenant = :tenant AND subject > :after AND subject <= :through
    UNION ALL SELECT subject, 'sessions', to_jsonb(r) FROM json_populate_recordset(NULL::sessions, :sessions) r
    UNION ALL SELECT subject, 'passages', to_jsonb(r) FROM passages r
    WHERE tenant = :tenant AND subject > :after AND subject <= :through
    UNION ALL SELECT subject, 'passages', to_jsonb(r) FROM due r
)
SELECT subject, part FROM compared GROUP BY subject, part, content - 'tenant' HAVING count(*) <> 2
UNION
SELECT subject, 'postings' FROM due d, unnest(terms, counts) AS t (term, count)
WHERE posting(subject, t.count, length) IS DISTINCT FROM (
    SELECT CASE WHEN cardinality(array_positions(passages, passage)) = 1 THEN postings[array_position(passages, passage)] END
    FROM posting_blocks b WHERE (b.tenant, b.space, b.term) = (:tenant, d.space, t.term) AND first <= d.subject
    ORDER BY first DESC LIMIT 1)
ORDER BY subject, part;

-- name: clear
WITH entries AS (
    DELETE FROM entries WHERE tenant = :tenant AND subject = ANY (:subjects) AND subject <> ALL (:entries)
), past_versions AS (
    DELETE FROM past_versions WHERE tenant = :tenant AND subject = ANY (:subjects)
), taggings AS (
    DELETE FROM taggings WHERE tenant = :tenant AND subject = ANY (:subjects)
), cues AS (
    DELETE FROM cues WHERE tenant = :tenant AND subject = ANY (:subjects)
)
DELETE FROM sessions WHERE tenant = :tenant AND subject = ANY (:subjects);

-- name: drop_other_passages
DELETE FROM passages WHERE tenant = :tenant AND subject = ANY (:subjects)
  AND (subject, passage) NOT IN (SELECT subject, passage FROM json_populate_recordset(NULL::passages, :rows));

-- name: put_passages
INSERT INTO passages (tenant, subject, passage, space, is_trigger, title, text, terms, counts, length, disclosure, disclosed_at)
SELECT :tenant, subject, passage, space, is_trigger, title, text, terms, counts, length, disclosure, disclosed_at
FROM json_populate_recordset(NULL::passages, :rows)
ON CONFLICT (tenant, subject, passage) DO UPDATE
SET space = excluded.space, is_trigger = excluded.is_trigger, title = excluded.title, text = excluded.text,
    terms = excluded.terms, counts = excluded.counts, length = excluded.length, disclosure = excluded.disclosure,
    disclosed_at = excluded.disclosed_at;
