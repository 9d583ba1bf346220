-- name: cued
SELECT subject FROM entries
WHERE tenant = :tenant AND space = :space AND cues <> '{}' AND passes(facets, :every, :shelves, :reaches)
  -- As a hashed set: a file offers thousands of symbols.
  AND EXISTS (SELECT FROM unnest(cues) AS cue WHERE cue NOT IN (SELECT unnest(:cues::bigint[])) IS FALSE)
ORDER BY kind = 'directive' DESC, weight DESC, subject DESC
LIMIT :limit;

-- name: lock
-- Hooks of one conversation run side by side, on any replica.
SELECT pg_advisory_xact_lock(:conversation);

-- name: reset
DELETE FROM deliveries WHERE tenant = :tenant AND conversation = :conversation;

-- name: delivered
SELECT subject, at FROM deliveries WHERE tenant = :tenant AND conversation = :conversation;

-- name: record
INSERT INTO deliveries (tenant, conversation, subject, at)
SELECT :tenant, :conversation, unnest(:subjects::bigint[]), :now
ON CONFLICT (tenant, conversation, subject) DO UPDATE SET at = excluded.at;
