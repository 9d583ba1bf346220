-- name: present
SELECT set_config('lorelog.key_hash', encode(:hash, 'hex'), true);
