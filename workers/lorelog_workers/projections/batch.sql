-- name: short_leash
SELECT set_config('idle_in_transaction_session_timeout', '3s', true);
