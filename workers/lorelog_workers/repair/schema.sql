-- name: is_owner
SELECT pg_has_role('pg_database_owner', 'USAGE');

-- name: is_migrated
SELECT to_regclass('migrations') IS NOT NULL;

-- name: tables
SELECT relname AS name,
       ARRAY(SELECT attname FROM pg_attribute
             WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '' ORDER BY attnum),
       ARRAY(SELECT confrelid::regclass::text FROM pg_constraint
             WHERE conrelid = c.oid AND contype = 'f' AND confrelid <> c.oid),
       greatest(reltuples, 1)::bigint, pg_total_relation_size(oid), relforcerowsecurity
FROM pg_class c
WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' AND relname = ANY (:names)
ORDER BY oid;

-- name: drops
SELECT format('DROP TABLE IF EXISTS %s CASCADE', oid::regclass) FROM pg_class
WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' AND relname = ANY (:names)
UNION ALL
SELECT format('DROP ROUTINE IF EXISTS %s CASCADE', oid::regprocedure) FROM pg_proc
WHERE pronamespace = 'public'::regnamespace AND proname = ANY (:names);
