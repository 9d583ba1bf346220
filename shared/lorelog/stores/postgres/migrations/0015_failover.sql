-- Promoting a standby, or recovering to a point in time, begins a new timeline. Either may have lost the log's tail.

-- NULL on a standby, and where the server doesn't tell.
CREATE FUNCTION current_timeline() RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN left(pg_walfile_name(pg_current_wal_lsn()), 8);
EXCEPTION WHEN object_not_in_prerequisite_state OR feature_not_supported OR insufficient_privilege THEN
    RETURN NULL;
END $$;

-- The one on which the ledger is known to be in force. Its pages from before `whole_until` are, on any later one.
ALTER TABLE instance ADD timeline text, ADD whole_until timestamptz NOT NULL DEFAULT 'epoch';
UPDATE instance SET timeline = current_timeline();

-- While this holds, what was forgotten or revoked may be back, so no key is accepted.
CREATE FUNCTION failed_over() RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    RETURN pg_is_in_recovery() OR (SELECT timeline IS DISTINCT FROM current_timeline() FROM instance);
END $$;

-- For the worker that puts the ledger in force again.
GRANT UPDATE (epoch, timeline, whole_until) ON instance TO lorelog_worker;
GRANT UPDATE (state) ON tenants TO lorelog_worker;
GRANT DELETE ON heads TO lorelog_worker;
GRANT INSERT ON audit TO lorelog_worker;
CREATE POLICY recovered ON audit FOR INSERT TO lorelog_worker WITH CHECK (tenant IS NULL);
