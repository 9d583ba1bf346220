# The /v1 routes that read.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: lorelog-query
  labels: {app.kubernetes.io/component: query}
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: query}
  template:
    metadata:
      labels: {app.kubernetes.io/component: query}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "8420", prometheus.io/path: /metrics}
    spec:
      containers:
        - name: main
          image: lorelog
          args: [serve, query]
          ports:
            - {name: http, containerPort: 8420}
          envFrom:
            - configMapRef: {name: lorelog-settings}
            - secretRef: {name: lorelog-redis}
            - secretRef: {name: lorelog-qdrant}
          env:
            - name: LORELOG_DATABASE_URL
              valueFrom:
                secretKeyRef: {name: lorelog-database, key: query}
          resources:
            requests: {cpu: 750m, memory: 320Mi}
            limits: {memory: 768Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: lorelog-query
spec:
  selector: {app.kubernetes.io/component: query}
  ports:
    - {name: http, port: 8420, targetPort: http}
