{{- $spec := include "lorelog.process" (dict "root" . "name" "migrate" "args" (list "migrate") "login" "owner") -}}
apiVersion: batch/v1
kind: Job
metadata:
  {{- /* A Job can't be changed, so another spec gets another name. New pods aren't ready until it has run. */}}
  name: lorelog-migrate{{ if not .Values.kustomize }}-{{ sha256sum $spec | trunc 8 }}{{ end }}
  labels: {{ include "lorelog.labels" "migrate" }}
spec:
  ttlSecondsAfterFinished: 600
  backoffLimit: 10
  template:
    metadata:
      labels: {{ include "lorelog.labels" "migrate" }}
    spec:
      restartPolicy: Never
      {{- $spec | nindent 6 }}
