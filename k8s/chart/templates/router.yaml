{{- /* Stands between the Ingress and the write and query APIs. */}}
{{- define "lorelog.router" -}}
{{ include "lorelog.pod" . }}
containers:
  - {{ include "lorelog.container" .Values.router | indent 4 | trim }}
    image: {{ quote .Values.router.image }}
    command: [haproxy, -W, -db, -f, /etc/router/haproxy.cfg]
    ports:
      - {name: http, containerPort: 8420}
    env:
      - {name: LISTEN, value: "0.0.0.0:8420"}
      - {name: WRITE_API, value: "lorelog-write:8420"}
      - {name: QUERY_API, value: "lorelog-query:8420"}
    volumeMounts:
      - {name: tmp, mountPath: /tmp}
      - {name: config, mountPath: /etc/router, readOnly: true}
    livenessProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 15, timeoutSeconds: 10}
    readinessProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 5, timeoutSeconds: 5}
    {{- /* Serves on until the Ingress has heard. Then the image's stop signal, SIGUSR1, lets requests finish. */}}
    lifecycle:
      preStop:
        sleep: {seconds: 5}
volumes:
  - {name: tmp, emptyDir: {}}
  - {name: config, configMap: {name: lorelog-router}}
{{- end }}

{{- $rules := .Files.Get "haproxy.cfg" -}}
apiVersion: v1
kind: ConfigMap
metadata:
  name: lorelog-router
  labels: {app.kubernetes.io/name: lorelog}
data:
  haproxy.cfg: |
{{ regexReplaceAll "(?m)^(.)" $rules "    ${1}" | trimSuffix "\n" }}
---
{{ include "lorelog.deployment" (dict "root" . "name" "router" "port" 8420 "spec" (include "lorelog.router" .) "annotations" (dict "checksum/rules" (sha256sum $rules))) }}
