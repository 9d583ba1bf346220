{{- $site := dict "LORELOG_PUBLIC_URL" (print "https://" .Values.host) "LORELOG_ALLOWED_HOSTS" .Values.host "LORELOG_TRUSTED_PROXIES" .Values.podNetwork }}
{{- if .Values.kustomize }}
{{- /* Its name then carries a hash of its contents, so changing an overlay's settings rolls the pods. */}}
apiVersion: builtin
kind: ConfigMapGenerator
metadata:
  name: lorelog-settings
options:
  labels: {{ include "lorelog.labels" "settings" }}
literals:
  {{- range $name, $value := .Values.settings }}
  - {{ $name }}={{ $value }}
  {{- end }}
{{- else }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: lorelog-settings
  labels: {{ include "lorelog.labels" "settings" }}
data:
  {{- /* As JSON unless it is text: Helm would write a large number with an exponent, and a plan as Go does. */}}
  {{- range $name, $value := merge (deepCopy .Values.settings) $site }}
  {{ $name }}: {{ ternary $value (toJson $value) (kindIs "string" $value) | quote }}
  {{- end }}
{{- end }}
