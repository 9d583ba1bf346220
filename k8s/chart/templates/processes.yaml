{{- define "lorelog.processes" -}}
# The /v1 routes that append to the log, and those that read.
- {name: write, args: [serve, write], port: 8420, secrets: [redis, ledger]}
- {name: query, args: [serve, query], port: 8420, secrets: [redis, qdrant]}
# MCP, mem0's API, the console and OAuth, which need both halves.
- {name: mcp, args: [serve, all], port: 8420, secrets: [redis, qdrant, ledger]}
- {name: worker, args: [worker], workerPort: 8421, secrets: [redis, qdrant, ledger]}
# Only the database's owner may wipe forgotten text from the files, so this is no job of the workers.
- {name: compactor, args: [compactor], workerPort: 8421, secrets: [redis, qdrant], login: owner, single: true}
# No Ingress leads here.
- {name: operator, args: [serve, operator], port: 8420, secrets: [redis, ledger, operator], single: true}
{{- end }}

{{- range include "lorelog.processes" . | fromYamlArray }}
{{- $process := set . "root" $ }}
{{- $annotations := dict "prometheus.io/scrape" "true" "prometheus.io/path" "/metrics" "prometheus.io/port" (.port | default .workerPort | toString) }}
{{- if not $.Values.kustomize }}
{{- $_ := set $annotations "checksum/settings" (include (print $.Template.BasePath "/settings.yaml") $ | sha256sum) }}
{{- end }}
{{- $_ := set $process "annotations" $annotations }}
---
{{ include "lorelog.deployment" (set $process "spec" (include "lorelog.process" $process)) }}
{{- end }}
