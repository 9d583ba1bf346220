#!/bin/sh
# Writes the .env beside compose.yaml, with a random value for each secret. Never replaces one.
set -eu
file="$(dirname "$0")/.env"
if [ -e "$file" ]; then
    echo "$file exists. The database was set up with its passwords, so it is left as it is." >&2
    exit 1
fi
umask 077
for name in POSTGRES_PASSWORD OWNER_PASSWORD MCP_PASSWORD WORKER_PASSWORD OPERATOR_PASSWORD \
    REDIS_PASSWORD QDRANT_API_KEY LORELOG_OPERATOR_KEY; do
    echo "$name=$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')"
done > "$file"
echo "Wrote $file"
