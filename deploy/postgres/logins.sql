-- Run as lorelog_owner after `lorelog migrate`, which makes the roles: a login for each service, with only its role.
-- A login whose variable is unset is left alone. Running this again sets the passwords anew.
\set ON_ERROR_STOP on
\set write ''
\set query ''
\set mcp ''
\set worker ''
\set operator ''
\getenv write WRITE_PASSWORD
\getenv query QUERY_PASSWORD
\getenv mcp MCP_PASSWORD
\getenv worker WORKER_PASSWORD
\getenv operator OPERATOR_PASSWORD

SELECT CASE
    WHEN to_regrole(login) IS NULL THEN format('CREATE ROLE %I LOGIN PASSWORD %L IN ROLE %s', login, password, roles)
    ELSE format('ALTER ROLE %I PASSWORD %L', login, password)
END
FROM (VALUES
    ('lorelog_write_login', :'write', 'lorelog_write'),
    ('lorelog_query_login', :'query', 'lorelog_query'),
    ('lorelog_mcp_login', :'mcp', 'lorelog_write, lorelog_query'),
    ('lorelog_worker_login', :'worker', 'lorelog_worker'),
    ('lorelog_operator_login', :'operator', 'lorelog_operator')
) AS logins (login, password, roles)
WHERE password <> ''
\gexec
