apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: lorelog-worker
spec:
  scaleTargetRef: {name: lorelog-worker}
  # Never none: it is the workers that report the lag.
  minReplicaCount: 2
  maxReplicaCount: 10
  triggers:
    - type: prometheus
      metadata:
        serverAddress: http://prometheus.monitoring:9090 # yours
        # Every worker reports the same totals, so they are not summed.
        query: max(lorelog_projection_lag_events)
        # One worker for each 2,000 events behind.
        threshold: "2000"
    - type: cpu
      metricType: Utilization
      metadata: {value: "70"}
