-- name: lock
SELECT pg_advisory_xact_lock(hashtext('lorelog.migrate'));

-- name: create_record
CREATE TABLE IF NOT EXISTS migrations (name text PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now());

-- name: applied
SELECT name FROM migrations;

-- name: record
INSERT INTO migrations (name) VALUES ($1);

-- name: first_vector_generation
INSERT INTO generations (projection, state, model, collection)
SELECT 'vectors', 'active', $1, new_collection_name()
WHERE NOT EXISTS (SELECT FROM generations WHERE projection = 'vectors');
