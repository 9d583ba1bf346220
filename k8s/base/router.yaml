# Stands between the Ingress and the write and query APIs. See haproxy.cfg.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: lorelog-router
  labels: {app.kubernetes.io/component: router}
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: router}
  template:
    metadata:
      labels: {app.kubernetes.io/component: router}
    spec:
      containers:
        - name: main
          image: docker.io/library/haproxy:3.2.19-alpine
          command: [haproxy, -W, -db, -f, /etc/router/haproxy.cfg]
          ports:
            - {name: http, containerPort: 8420}
          env:
            - {name: LISTEN, value: "0.0.0.0:8420"}
            - {name: WRITE_API, value: "lorelog-write:8420"}
            - {name: QUERY_API, value: "lorelog-query:8420"}
          volumeMounts:
            - {name: config, mountPath: /etc/router, readOnly: true}
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 15
            timeoutSeconds: 10
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          # Serves on until the Ingress has heard. Then the image's stop signal, SIGUSR1, lets requests finish.
          lifecycle:
            preStop:
              sleep: {seconds: 5}
          resources:
            requests: {cpu: 100m, memory: 32Mi}
            limits: {memory: 256Mi}
      volumes:
        - name: config
          configMap: {name: lorelog-router}
---
apiVersion: v1
kind: Service
metadata:
  name: lorelog-router
spec:
  selector: {app.kubernetes.io/component: router}
  ports:
    - {name: http, port: 8420, targetPort: http}
