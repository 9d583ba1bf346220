apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lorelog-write
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/component: write}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lorelog-query
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/component: query}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lorelog-mcp
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/component: mcp}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lorelog-worker
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/component: worker}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lorelog-router
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/component: router}
