-- name: ends
-- The thread's first turns and its last.
SELECT fingerprint, mark FROM (
    (SELECT subject, fingerprint, mark FROM subjects WHERE tenant = :tenant AND thread = :thread ORDER BY subject LIMIT :most)
    UNION
    (SELECT subject, fingerprint, mark FROM subjects WHERE tenant = :tenant AND thread = :thread ORDER BY subject DESC LIMIT :most)
) turns
ORDER BY subject;

-- name: by_ids
SELECT wanted.digest, s.* FROM unnest(:digests::bytea[]) AS wanted (digest),
LATERAL (
    SELECT subject, fingerprint, id IS NULL AND thread IS NULL AS deleted FROM subjects
    WHERE tenant = :tenant AND id_digest = wanted.digest OFFSET 0
) s;
