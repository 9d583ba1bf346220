-- name: size
SELECT count(*), coalesce(sum(position), 0)::bigint FROM heads JOIN tenants USING (tenant) WHERE state <> 'deleting';

-- name: collections
SELECT collection FROM generations WHERE collection <> '';

-- name: retire
-- So that a worker drops them.
INSERT INTO generations (projection, state, collection) SELECT 'vectors', 'retired', unnest(:collections::text[]);

-- name: set_sequences
SELECT setval(name::regclass, value) FROM unnest(:names::text[], :values::bigint[]) AS kept (name, value);

-- name: compact_soon
-- What the restore replaced is still in the stores' files.
WITH discarded AS (INSERT INTO erasures DEFAULT VALUES)
UPDATE instance SET next_compaction = 'epoch';

-- name: start_vectors_over
-- The old collections hold points from after the backup, at positions that are about to be used again.
WITH renamed AS (
    UPDATE generations SET collection = new_collection_name() WHERE projection = 'vectors' AND state <> 'retired'
)
UPDATE checkpoints SET position = 0, ahead = 0, advanced_at = 'epoch' WHERE projection = 'vectors';

-- name: sign_everyone_out
-- The backup would take for new any token that has been spent or given up since, and the ledger knows of none.
-- A refresh token ends with its grant.
WITH tokens AS (
    DELETE FROM credentials WHERE audience IS NOT NULL
), codes AS (
    DELETE FROM oauth_codes
)
UPDATE api_keys SET revoked_at = now() WHERE parent IS NOT NULL AND revoked_at IS NULL RETURNING id;
