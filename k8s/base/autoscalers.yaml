# A process does its work on about one core, so more load needs more pods rather than larger ones.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: lorelog-write
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: lorelog-write}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: lorelog-query
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: lorelog-query}
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: lorelog-mcp
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: lorelog-mcp}
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: lorelog-worker
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: lorelog-worker}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: lorelog-router
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: lorelog-router}
  minReplicas: 2
  maxReplicas: 6
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
