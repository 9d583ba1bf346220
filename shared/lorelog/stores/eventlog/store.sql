-- name: insert
WITH new_events AS (
    INSERT INTO events (tenant, space, at, key, position, subject, type, version, data, payload_digest, hash)
    SELECT :tenant::integer, :space::bigint, :at::timestamptz, :key::text, *
    FROM unnest(:positions::bigint[], :subjects::bigint[], :types::text[], :versions::integer[],
                :data::bytea[], :digests::bytea[], :hashes::bytea[])
), new_payloads AS (
    INSERT INTO payloads (tenant, position, salt, body)
    SELECT :tenant, * FROM unnest(:payload_positions::bigint[], :salts::bytea[], :bodies::bytea[])
), guards AS (
    INSERT INTO subjects (
        tenant, space, subject, position, base, parent, expires_at, directive_size, type, id, id_digest, fingerprint,
        thread, mark)
    SELECT :tenant, :space, subject, position, base, parent, expires_at, directive_size, type, id,
           decode(id_digest, 'base64'), decode(fingerprint, 'base64'), thread, mark
    FROM json_to_recordset(:guards) AS g (
        subject bigint, position bigint, base bigint, parent bigint, expires_at timestamptz,
        directive_size integer, type text, id text, id_digest text, fingerprint text, thread bigint, mark smallint)
    ON CONFLICT (tenant, subject) DO UPDATE
    SET position = excluded.position, base = excluded.base, directive_size = excluded.directive_size,
        expires_at = excluded.expires_at, fingerprint = excluded.fingerprint
), space AS (
    INSERT INTO spaces (tenant, space, name, secret, position, written_at, sessions_started, memories, bytes)
    VALUES (:tenant, :space, :name, :secret, :head, clock_timestamp(), :sessions_started, :memories, :bytes)
    ON CONFLICT (tenant, space) DO UPDATE
    SET position = excluded.position, written_at = excluded.written_at, sessions_started = excluded.sessions_started,
        memories = spaces.memories + excluded.memories, bytes = spaces.bytes + excluded.bytes
)
UPDATE heads SET position = :head, hash = :head_hash, at = :at,
    memories = memories + :memories, bytes = bytes + :bytes, spaces = spaces + :spaces
WHERE tenant = :tenant;

-- name: insert_payloads
INSERT INTO payloads (tenant, position, salt, body)
SELECT :tenant, * FROM unnest(:payload_positions::bigint[], :salts::bytea[], :bodies::bytea[]);

-- name: erase
-- Deleting a subject's first payload cascades to everything derived from it.
WITH guards AS (
    UPDATE subjects s
    SET id = NULL, fingerprint = NULL, parent = NULL, expires_at = NULL, directive_size = 0, position = erased.position
    FROM unnest(:subjects::bigint[], :positions::bigint[]) AS erased (subject, position)
    WHERE s.tenant = :tenant AND s.subject = ANY (:subjects) AND s.subject = erased.subject
    RETURNING s.type
), imported_ids AS (
    -- Unlike the random ones that Lorelog gives, these may be someone's own text.
    SELECT to_jsonb(id) FROM subjects WHERE tenant = :tenant AND subject = ANY (:subjects)
      AND type IN ('memory', 'message', 'note', 'insight') AND id !~ '^(mem|msg|note|ins)_[0-9a-hjkmnp-tv-z]{14}$'
), naming AS (
    SELECT key_digest FROM receipts
    WHERE tenant = :tenant AND space = :space AND EXISTS (TABLE imported_ids) AND EXISTS (
        SELECT FROM jsonb_path_query(convert_from(reply, 'UTF8')::jsonb, 'strict $.**') AS value
        WHERE (value IN (TABLE imported_ids)) IS TRUE)
), replies AS (
    UPDATE receipts SET reply = NULL WHERE tenant = :tenant AND key_digest = ANY (ARRAY(
        SELECT key_digest FROM receipts WHERE tenant = :tenant AND quotes = ANY (:quoted) UNION TABLE naming))
), texts AS (
    DELETE FROM payloads
    WHERE tenant = :tenant AND position = ANY (ARRAY(
        SELECT position FROM events WHERE tenant = :tenant AND subject = ANY (:subjects)))
    RETURNING octet_length(body) AS size
), freed AS (
    SELECT (SELECT count(*) FROM guards WHERE type IN ('memory', 'message')) AS memories,
           coalesce(sum(size), 0) AS bytes FROM texts
), space AS (
    UPDATE spaces s SET memories = s.memories - freed.memories, bytes = s.bytes - freed.bytes
    FROM freed WHERE tenant = :tenant AND space = :space
)
UPDATE heads h SET memories = h.memories - freed.memories, bytes = h.bytes - freed.bytes FROM freed WHERE tenant = :tenant;
