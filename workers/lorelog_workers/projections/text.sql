-- name: known_passages
SELECT subject, passage FROM passages WHERE tenant = :tenant AND subject = ANY (:subjects);

-- name: put_entries
-- Every column, so that a rebuild can mend any. The checkpoint's lock keeps an older state from landing on a newer.
INSERT INTO entries (
    tenant, subject, space, position, type, created_at, updated_at, occurred_at, facets, record, passages, weight,
    decay_floor, status, category, kind, pinned, emotional, tags, phrases, thread, session_id, parent, observations, role)
SELECT :tenant, subject, space, position, type, created_at, updated_at, occurred_at, facets, record, passages, weight,
    decay_floor, status, category, kind, pinned, emotional, tags, phrases, thread, session_id, parent, observations, role
FROM json_populate_recordset(NULL::entries, :rows)
ON CONFLICT (tenant, subject) DO UPDATE SET
    position = excluded.position, updated_at = excluded.updated_at, occurred_at = excluded.occurred_at,
    facets = excluded.facets, record = excluded.record, passages = excluded.passages, weight = excluded.weight,
    decay_floor = excluded.decay_floor, status = excluded.status, category = excluded.category, kind = excluded.kind,
    pinned = excluded.pinned, emotional = excluded.emotional, tags = excluded.tags, phrases = excluded.phrases,
    thread = excluded.thread, session_id = excluded.session_id, observations = excluded.observations,
    space = excluded.space, type = excluded.type, created_at = excluded.created_at, parent = excluded.parent,
    role = excluded.role;

-- name: put_past_versions
INSERT INTO past_versions (
    tenant, subject, space, position, until, created_at, updated_at, occurred_at, weight, facets, record)
SELECT :tenant, subject, space, position, until, created_at, updated_at, occurred_at, weight, facets, record
FROM json_populate_recordset(NULL::past_versions, :rows)
ON CONFLICT (tenant, subject, position) DO UPDATE
SET occurred_at = excluded.occurred_at, weight = excluded.weight, facets = excluded.facets, record = excluded.record;

-- name: drop_cues
DELETE FROM cues WHERE tenant = :tenant AND subject = ANY (:subjects);

-- name: put_cues
INSERT INTO cues (tenant, subject, cue) SELECT :tenant, subject, cue FROM json_populate_recordset(NULL::cues, :rows);

-- name: put_sessions
INSERT INTO sessions (tenant, subject, space, position, created_at, updated_at, expires_at, id, description)
SELECT :tenant, subject, space, position, created_at, updated_at, expires_at, id, description
FROM json_populate_recordset(NULL::sessions, :rows)
ON CONFLICT (tenant, subject) DO UPDATE
SET position = excluded.position, updated_at = excluded.updated_at, expires_at = excluded.expires_at,
    space = excluded.space, created_at = excluded.created_at, id = excluded.id, description = excluded.description;

-- name: drop_passages
DELETE FROM passages WHERE tenant = :tenant AND subject = ANY (:subjects) AND passage = ANY (:passages);

-- name: put_passages
INSERT INTO passages (tenant, subject, passage, space, is_trigger, title, text, terms, counts, length, disclosure, disclosed_at)
SELECT :tenant, subject, passage, space, is_trigger, title, text, terms, counts, length, disclosure, disclosed_at
FROM json_populate_recordset(NULL::passages, :rows)
ON CONFLICT (tenant, subject, passage) DO UPDATE
SET terms = excluded.terms, counts = excluded.counts, length = excluded.length, disclosure = excluded.disclosure,
    disclosed_at = excluded.disclosed_at
WHERE (passages.terms, passages.counts, passages.length, passages.disclosure, passages.disclosed_at)
    IS DISTINCT FROM (excluded.terms, excluded.counts, excluded.length, excluded.disclosure, excluded.disclosed_at);

-- name: pause_vectors
-- Or a batch under way could record as sent a point with the old facets.
SELECT FROM checkpoints WHERE tenant = :tenant AND projection = 'vectors' FOR NO KEY UPDATE;

-- name: mark_points_stale
UPDATE embeddings SET position = 0 WHERE tenant = :tenant AND subject = ANY (ARRAY(
    SELECT subject FROM json_populate_recordset(NULL::entries, :rows) due
    WHERE (facets, occurred_at) <> (SELECT facets, occurred_at FROM entries WHERE tenant = :tenant AND subject = due.subject)));

-- name: merge_sizes
WITH merged AS (DELETE FROM space_sizes WHERE tenant = :tenant AND space = ANY (:spaces) RETURNING *)
INSERT INTO space_sizes (tenant, space, passages, length)
SELECT :tenant, space, sum(passages), sum(length) FROM merged GROUP BY space;
