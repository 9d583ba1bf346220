-- name: allow
CALL allow_backups();

-- name: begin
-- With `lorelog.backup` on, the owner sees every tenant's rows. The rest make the text the same on any server.
SELECT epoch, now(), set_config('lorelog.backup', 'on', true), set_config('datestyle', 'ISO', true),
       set_config('intervalstyle', 'postgres', true), set_config('extra_float_digits', '3', true),
       set_config('statement_timeout', '0', true)
FROM instance;

-- name: sequences
SELECT seqrelid::regclass::text, pg_sequence_last_value(seqrelid) FROM pg_sequence JOIN pg_depend ON objid = seqrelid
WHERE classid = 'pg_class'::regclass AND refobjid = ANY ((:tables::text[])::regclass[]);
