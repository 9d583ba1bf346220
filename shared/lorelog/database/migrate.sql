-- name: lock
SELECT pg_advisory_xact_lock(hashtext('lorelog.migrate'));

-- name: create_record
CREATE TABLE IF NOT EXISTS migrations (name text PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now());

-- name: applied
SELECT name FROM migrations;

-- name: record
INSERT INTO migrations (name) VALUES ($1);

-- name: first_vector_generation
INSERT INTO generations (projection, generation, active, model, collection)
SELECT 'vectors', 1, true, $1, 'lorelog_' || epoch || '_1' FROM instance
WHERE NOT EXISTS (SELECT FROM generations WHERE projection = 'vectors');
