# MCP, the console and OAuth, which need both halves.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: lorelog-mcp
  labels: {app.kubernetes.io/component: mcp}
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: mcp}
  template:
    metadata:
      labels: {app.kubernetes.io/component: mcp}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "8420", prometheus.io/path: /metrics}
    spec:
      containers:
        - name: main
          image: lorelog
          args: [serve, all]
          ports:
            - {name: http, containerPort: 8420}
          envFrom:
            - configMapRef: {name: lorelog-settings}
            - secretRef: {name: lorelog-redis}
            - secretRef: {name: lorelog-qdrant}
            - secretRef: {name: lorelog-ledger}
          env:
            - name: LORELOG_DATABASE_URL
              valueFrom:
                secretKeyRef: {name: lorelog-database, key: mcp}
          resources:
            # An import waits in /tmp.
            requests: {cpu: 750m, memory: 320Mi, ephemeral-storage: 4Gi}
            limits: {memory: 768Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: lorelog-mcp
spec:
  selector: {app.kubernetes.io/component: mcp}
  ports:
    - {name: http, port: 8420, targetPort: http}
