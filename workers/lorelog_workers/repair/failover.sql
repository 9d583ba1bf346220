-- name: look
-- A page of the ledger is named by its oldest entry, which may be one that is waiting in the outbox now.
WITH noted AS (
    UPDATE instance SET whole_until = mark.at
    FROM (SELECT least(now(), (SELECT at FROM ledger_outbox ORDER BY number LIMIT 1)) AS at) mark
    WHERE whole_until < mark.at - interval '5 minutes' AND timeline IS NOT DISTINCT FROM current_timeline()
)
SELECT failed_over();

-- name: take_turn
SELECT whole_until FROM instance WHERE timeline IS DISTINCT FROM current_timeline() FOR UPDATE SKIP LOCKED;
