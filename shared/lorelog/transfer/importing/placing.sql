-- name: guards
SELECT wanted.digest, s.*
FROM unnest(:digests::bytea[]) AS wanted (digest),
LATERAL (
    SELECT subject, type, position, id IS NULL AS erased, expires_at FROM subjects
    WHERE tenant = :tenant AND id_digest = wanted.digest OFFSET 0
) s;

-- name: erased_starts
SELECT type, version, data, at FROM events
WHERE tenant = :tenant AND position = ANY (ARRAY(
    SELECT subject FROM events WHERE tenant = :tenant AND space = :space AND type = 'session.erased'));

-- name: accesses
INSERT INTO accesses (tenant, subject, count, last_at)
SELECT :tenant, * FROM unnest(:subjects::bigint[], :counts::bigint[], :times::timestamptz[]);
