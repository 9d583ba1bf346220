{{- define "lorelog.labels" -}}
{app.kubernetes.io/name: lorelog, app.kubernetes.io/component: {{ . }}}
{{- end }}

{{- /* Every pod: restricted Pod Security, and nothing writable but /tmp. */}}
{{- define "lorelog.pod" -}}
automountServiceAccountToken: false
{{- /* Otherwise Kubernetes turns a Service's name into variables such as LORELOG_PORT=tcp://…. */}}
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: 10001
  runAsGroup: 10001
  fsGroup: 10001
  seccompProfile: {type: RuntimeDefault}
{{- with .Values.pod }}
{{ toYaml . }}
{{- end }}
{{- end }}

{{- define "lorelog.container" -}}
name: main
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
resources: {{ toJson .resources }}
{{- end }}

{{- /* The spec of a pod that runs Lorelog. Takes the chart as `root`, and the process's name and traits. */}}
{{- define "lorelog.process" -}}
{{- $image := .root.Values.image -}}
{{ include "lorelog.pod" .root }}
containers:
  - {{ include "lorelog.container" (get .root.Values .name) | indent 4 | trim }}
    image: {{ ternary $image.repository (printf "%s:%s" $image.repository ($image.tag | default .root.Chart.AppVersion | toString)) .root.Values.kustomize | quote }}
    args: {{ toJson .args }}
    envFrom:
      - configMapRef: {name: lorelog-settings}
      {{- range .secrets }}
      - secretRef: {name: lorelog-{{ . }}}
      {{- end }}
    env:
      - name: LORELOG_DATABASE_URL
        valueFrom:
          secretKeyRef: {name: lorelog-database, key: {{ .login | default .name }}}
      {{- if .workerPort }}
      - {name: LORELOG_WORKER_PORT, value: "{{ .workerPort }}"}
      {{- end }}
    volumeMounts:
      - {name: tmp, mountPath: /tmp}
      - {name: authorities, mountPath: /etc/lorelog/authorities, readOnly: true}
    {{- with .port | default .workerPort }}
    ports:
      - {name: http, containerPort: {{ . }}}
    {{- /* Liveness looks at no store, so an outage restarts nothing. */}}
    startupProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 2, failureThreshold: 60}
    livenessProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 15, timeoutSeconds: 10}
    readinessProbe: {httpGet: {path: /readyz, port: http}, periodSeconds: 5, timeoutSeconds: 5}
    {{- end }}
volumes:
  - {name: tmp, emptyDir: {}}
  {{- /* If you make this ConfigMap, the stores' URLs can name its files. */}}
  - {name: authorities, configMap: {name: lorelog-authorities, optional: true}}
{{- end }}
