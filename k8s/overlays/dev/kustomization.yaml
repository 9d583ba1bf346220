# One of everything, stores included, for a cluster of one node such as kind or k3d. Its secrets are public.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: lorelog

resources:
  - ../../base
  - stores
  - ledger.yaml

images:
  - name: lorelog
    newTag: 0.2.0

configMapGenerator:
  - name: lorelog-settings
    behavior: merge
    literals:
      - LORELOG_PUBLIC_URL=https://lorelog.localhost
      - LORELOG_ALLOWED_HOSTS=lorelog.localhost
      - LORELOG_TRUSTED_PROXIES=10.0.0.0/8

secretGenerator:
  - name: lorelog-database
    literals:
      - owner=postgresql://lorelog_owner:dev-owner@postgres:5432/lorelog?sslmode=disable
      - write=postgresql://lorelog_write_login:dev-write@postgres:5432/lorelog?sslmode=disable
      - query=postgresql://lorelog_query_login:dev-query@postgres:5432/lorelog?sslmode=disable
      - mcp=postgresql://lorelog_mcp_login:dev-mcp@postgres:5432/lorelog?sslmode=disable
      - worker=postgresql://lorelog_worker_login:dev-worker@postgres:5432/lorelog?sslmode=disable
      - operator=postgresql://lorelog_operator_login:dev-operator@postgres:5432/lorelog?sslmode=disable
  - name: postgres-passwords
    literals:
      - POSTGRES_PASSWORD=dev-postgres
      - OWNER_PASSWORD=dev-owner
      - WRITE_PASSWORD=dev-write
      - QUERY_PASSWORD=dev-query
      - MCP_PASSWORD=dev-mcp
      - WORKER_PASSWORD=dev-worker
      - OPERATOR_PASSWORD=dev-operator
  - name: lorelog-redis
    literals: ["LORELOG_REDIS_URL=redis://redis:6379"]
  - name: lorelog-qdrant
    literals: ["LORELOG_QDRANT_URL=http://qdrant:6333"]
  - name: lorelog-ledger
    literals: [LORELOG_LEDGER_URL=/var/lib/lorelog/ledger]
  - name: lorelog-operator
    literals: [LORELOG_OPERATOR_KEY=dev-operator-key-that-everyone-knows]

patches:
  - target: {kind: Ingress}
    patch: |
      - {op: replace, path: /spec/rules/0/host, value: lorelog.localhost}
      - {op: replace, path: /spec/tls/0/hosts/0, value: lorelog.localhost}
  - target: {kind: HorizontalPodAutoscaler}
    patch: |
      - {op: replace, path: /spec/minReplicas, value: 1}
      - {op: replace, path: /spec/maxReplicas, value: 1}
  - target: {kind: Deployment, name: lorelog-.*}
    patch: |
      - {op: replace, path: /spec/template/spec/containers/0/resources/requests/cpu, value: 50m}
  - target: {kind: Deployment, name: lorelog-(write|mcp|worker|operator)}
    patch: |
      - op: add
        path: /spec/template/spec/volumes/-
        value: {name: ledger, persistentVolumeClaim: {claimName: lorelog-ledger}}
      - op: add
        path: /spec/template/spec/containers/0/volumeMounts/-
        value: {name: ledger, mountPath: /var/lib/lorelog}
