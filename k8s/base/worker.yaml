# Keeps the projections up to date.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: lorelog-worker
  labels: {app.kubernetes.io/component: worker}
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: worker}
  template:
    metadata:
      labels: {app.kubernetes.io/component: worker}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "8421", prometheus.io/path: /metrics}
    spec:
      containers:
        - name: main
          image: lorelog
          args: [worker]
          ports:
            - {name: http, containerPort: 8421}
          envFrom:
            - configMapRef: {name: lorelog-settings}
            - secretRef: {name: lorelog-redis}
            - secretRef: {name: lorelog-qdrant}
            - secretRef: {name: lorelog-ledger}
          env:
            - name: LORELOG_DATABASE_URL
              valueFrom:
                secretKeyRef: {name: lorelog-database, key: worker}
            - {name: LORELOG_WORKER_PORT, value: "8421"}
          resources:
            requests: {cpu: 750m, memory: 288Mi}
            limits: {memory: 768Mi}
