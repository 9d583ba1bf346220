ALTER TABLE webhooks
    ADD COLUMN delivered_at timestamptz,
    -- A delivery is owed, even if there is no event to send.
    ADD COLUMN pinged boolean NOT NULL DEFAULT false,
    -- `retry_at` is a worker's lease, rather than a pause after a failure.
    ADD COLUMN sending boolean NOT NULL DEFAULT false;

GRANT SELECT (delivered_at, pinged, sending) ON webhooks TO lorelog_query;
GRANT SELECT (pinged) ON webhooks TO lorelog_worker;
