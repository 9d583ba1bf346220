---
# Source: lorelog/templates/settings.yaml
apiVersion: builtin
kind: ConfigMapGenerator
metadata:
  name: lorelog-settings
options:
  labels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: settings}
literals:
  - LORELOG_DRAIN_DELAY_SECONDS=5
  - LORELOG_HOST=0.0.0.0
  - LORELOG_PORT=8420

