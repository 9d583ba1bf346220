# Lorelog on one machine. See docs/operating/deployment.md.
name: lorelog

x-locked-down: &locked-down
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-lorelog: &lorelog
  <<: *locked-down
  image: lorelog:0.2.0
  # Built here by `migrate`, never fetched.
  pull_policy: never
  # Settings of your own.
  env_file: &own-settings [{path: lorelog.env, required: false}]
  restart: unless-stopped
  stop_grace_period: 30s
  # An import waits in /tmp, so that is on disk.
  volumes: &volumes ["ledger:/var/lib/lorelog", /tmp]
  depends_on:
    logins: {condition: service_completed_successfully}
    redis: {condition: service_started}
    qdrant: {condition: service_started}
  healthcheck:
    test:
      - CMD
      - python
      - -c
      - >-
        import os, urllib.request;
        port = os.environ.get('LORELOG_WORKER_PORT') or os.environ['LORELOG_PORT'];
        urllib.request.urlopen(f'http://127.0.0.1:{port}/readyz')
    interval: 10s
    timeout: 5s
    start_period: 60s

x-settings: &settings
  LORELOG_REDIS_URL: redis://:${REDIS_PASSWORD:?run deploy/new-secrets.sh}@redis:6379
  LORELOG_QDRANT_URL: http://qdrant:6333
  LORELOG_QDRANT_API_KEY: ${QDRANT_API_KEY:?run deploy/new-secrets.sh}
  LORELOG_LEDGER_URL: /var/lib/lorelog/ledger

services:
  api:
    <<: *lorelog
    command: [serve, all]
    environment:
      <<: *settings
      LORELOG_DATABASE_URL: postgresql://lorelog_mcp_login:${MCP_PASSWORD:?run deploy/new-secrets.sh}@postgres:5432/lorelog?sslmode=disable
      LORELOG_PORT: 8420
    ports: ["127.0.0.1:8420:8420"]

  operator:
    <<: *lorelog
    command: [serve, operator]
    environment:
      <<: *settings
      LORELOG_DATABASE_URL: postgresql://lorelog_operator_login:${OPERATOR_PASSWORD:?run deploy/new-secrets.sh}@postgres:5432/lorelog?sslmode=disable
      LORELOG_OPERATOR_KEY: ${LORELOG_OPERATOR_KEY:?run deploy/new-secrets.sh}
      LORELOG_PORT: 8420
    ports: ["127.0.0.1:8422:8420"]

  worker:
    <<: *lorelog
    command: [worker]
    environment:
      <<: *settings
      LORELOG_DATABASE_URL: postgresql://lorelog_worker_login:${WORKER_PASSWORD:?run deploy/new-secrets.sh}@postgres:5432/lorelog?sslmode=disable
      LORELOG_WORKER_PORT: 8421

  # Wipes forgotten text from the stores' files, which only the database's owner may do.
  compactor:
    <<: *lorelog
    command: [compactor]
    environment:
      <<: *settings
      LORELOG_DATABASE_URL: &owner postgresql://lorelog_owner:${OWNER_PASSWORD:?run deploy/new-secrets.sh}@postgres:5432/lorelog?sslmode=disable
      LORELOG_WORKER_PORT: 8421

  migrate:
    <<: *locked-down
    image: lorelog:0.2.0
    build: {context: .., dockerfile: deploy/Dockerfile}
    pull_policy: build
    command: [migrate]
    env_file: *own-settings
    volumes: *volumes
    environment:
      # For the owner's other commands: backup, restore and compact.
      <<: *settings
      LORELOG_DATABASE_URL: *owner
    depends_on:
      postgres: {condition: service_healthy}

  logins:
    <<: *locked-down
    image: &postgres docker.io/library/postgres:18.4-bookworm
    user: postgres
    # owner.sql again, so that an upgrade gives the owner any right that it has come to need.
    command: [psql, --file, /scripts/owner.sql, --file, /scripts/logins.sql]
    environment:
      PGHOST: postgres
      PGDATABASE: lorelog
      PGUSER: postgres
      PGPASSWORD: ${POSTGRES_PASSWORD}
      OWNER_PASSWORD: ${OWNER_PASSWORD}
      MCP_PASSWORD: ${MCP_PASSWORD}
      WORKER_PASSWORD: ${WORKER_PASSWORD}
      OPERATOR_PASSWORD: ${OPERATOR_PASSWORD}
    volumes: ["./postgres:/scripts:ro"]
    depends_on:
      migrate: {condition: service_completed_successfully}

  postgres:
    image: *postgres
    restart: unless-stopped
    # An error's message or statement can quote a memory, so neither is logged.
    command: [postgres, -c, log_min_messages=log, -c, log_min_error_statement=panic]
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run deploy/new-secrets.sh}
      OWNER_PASSWORD: ${OWNER_PASSWORD}
    shm_size: 256m
    volumes:
      - postgres:/var/lib/postgresql
      - ./postgres/owner.sql:/docker-entrypoint-initdb.d/owner.sql:ro
    healthcheck:
      # Over TCP, which stays shut until owner.sql has run.
      test: [CMD, pg_isready, --host, 127.0.0.1]
      interval: 2s
      retries: 60

  redis:
    <<: *locked-down
    image: docker.io/library/redis:8.6.2-alpine
    user: redis
    restart: unless-stopped
    # It holds users' text and nothing that can't be made again, so it writes nothing to disk.
    command: [redis-server, --save, "", --appendonly, "no", --requirepass, "${REDIS_PASSWORD}"]

  qdrant:
    image: docker.io/qdrant/qdrant:v1.20.2-unprivileged
    restart: unless-stopped
    environment:
      QDRANT__SERVICE__API_KEY: ${QDRANT_API_KEY}
      QDRANT__TELEMETRY_DISABLED: "true"
    volumes: ["qdrant:/qdrant/storage"]

volumes:
  ledger:
  postgres:
  qdrant:
