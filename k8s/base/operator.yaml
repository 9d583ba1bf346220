# The operator API. No Ingress leads here.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: lorelog-operator
  labels: {app.kubernetes.io/component: operator}
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/component: operator}
  template:
    metadata:
      labels: {app.kubernetes.io/component: operator}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "8420", prometheus.io/path: /metrics}
    spec:
      containers:
        - name: main
          image: lorelog
          args: [serve, operator]
          ports:
            - {name: http, containerPort: 8420}
          envFrom:
            - configMapRef: {name: lorelog-settings}
            - secretRef: {name: lorelog-redis}
            - secretRef: {name: lorelog-ledger}
            - secretRef: {name: lorelog-operator}
          env:
            - name: LORELOG_DATABASE_URL
              valueFrom:
                secretKeyRef: {name: lorelog-database, key: operator}
          resources:
            requests: {cpu: 50m, memory: 192Mi}
            limits: {memory: 512Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: lorelog-operator
spec:
  selector: {app.kubernetes.io/component: operator}
  ports:
    - {name: http, port: 8420, targetPort: http}
