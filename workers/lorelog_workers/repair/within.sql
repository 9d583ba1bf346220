-- name: become
SELECT set_config('role', :role, true), set_config('lorelog.tenant', :number, true);
