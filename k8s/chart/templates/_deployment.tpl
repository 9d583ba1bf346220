{{- /* A Deployment of the pod `spec`, with its Service, autoscaler and budget where it has them. */}}
{{- define "lorelog.deployment" -}}
{{- $labels := include "lorelog.labels" .name -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: lorelog-{{ .name }}
  labels: {{ $labels }}
spec:
  {{- if .single }}
  replicas: 1
  {{- end }}
  selector:
    matchLabels: {{ $labels }}
  {{- /* A new pod is ready before an old one goes, and replicas keep to different nodes. */}}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  template:
    metadata:
      labels: {{ $labels }}
      annotations: {{ toJson .annotations }}
    spec:
      terminationGracePeriodSeconds: 30
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: lorelog}
          matchLabelKeys: [pod-template-hash]
      {{- .spec | nindent 6 }}
{{- with .port }}
---
apiVersion: v1
kind: Service
metadata:
  name: lorelog-{{ $.name }}
  labels: {app.kubernetes.io/name: lorelog}
spec:
  selector: {{ $labels }}
  ports:
    - {name: http, port: {{ . }}, targetPort: http}
{{- end }}
{{- with (get .root.Values .name).autoscaler }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: lorelog-{{ $.name }}
  labels: {app.kubernetes.io/name: lorelog}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: lorelog-{{ $.name }}}
  minReplicas: {{ .minReplicas }}
  maxReplicas: {{ .maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
{{- end }}
{{- if not .single }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lorelog-{{ .name }}
  labels: {app.kubernetes.io/name: lorelog}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{ $labels }}
{{- end }}
{{- end }}
