-- name: shorten
UPDATE api_keys SET expires_at = least(expires_at, :expires_at) WHERE tenant = :tenant AND id = :id;

-- name: delete_webhooks
DELETE FROM webhooks WHERE tenant = :tenant AND id = ANY (:ids);

-- name: unbind
SELECT unbind_keys(:ids, now());

-- name: restate
WITH changed AS (
    UPDATE tenants SET state = :state WHERE tenant = :tenant AND state NOT IN (:state, 'deleting') RETURNING id
), ended AS (
    DELETE FROM heads WHERE tenant = :tenant AND :state = 'deleting'
), audited AS (
    INSERT INTO audit (actor, act, target, detail)
    SELECT 'operator', CASE :state WHEN 'deleting' THEN 'tenant.deleted' WHEN 'active' THEN 'tenant.resumed'
                       ELSE 'tenant.suspended' END, id, '' FROM changed
)
TABLE changed;

-- name: begin_epoch
WITH begun AS (
    UPDATE instance SET epoch = left(epoch, :lineage_length) || left(gen_random_uuid()::text, 8), timeline = current_timeline()
    RETURNING epoch
), noted AS (
    INSERT INTO ledger_outbox (entry) SELECT jsonb_build_object('type', 'epoch.begun', 'epoch', epoch) FROM begun
), audited AS (
    INSERT INTO audit (actor, act, target, detail) SELECT 'operator', :act, epoch, '' FROM begun
)
TABLE begun;
