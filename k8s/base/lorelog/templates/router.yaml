---
# Source: lorelog/templates/router.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lorelog-router
  labels: {app.kubernetes.io/name: lorelog}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: router}

---
# Source: lorelog/templates/router.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: lorelog-router
  labels: {app.kubernetes.io/name: lorelog}
data:
  haproxy.cfg: |
    # Splits /v1 between the write and query APIs. They share paths and differ by method, which an Ingress can't see.
    global
        maxconn 4096
        nbthread 2

    defaults
        mode http
        # There is no `log`: URLs hold space names, note names and tags.
        # A new connection for each request, so that the Service spreads them and none is sent to a pod that has left it.
        option http-server-close
        http-reuse never
        retries 3
        timeout connect 2s
        timeout http-request 30s
        # Longer than an ingress controller keeps an idle connection, so that it is the one to close it.
        timeout http-keep-alive 15m
        # These count silence. Bodies are streamed both ways, for as long as they take.
        timeout client 1h
        timeout server 1h

    frontend v1
        bind "$LISTEN"
        monitor-uri /healthz
        use_backend query if { method GET HEAD }
        use_backend query if { method POST } { path -m reg ^/v1/(recall|search|context)/?$ }
        default_backend write

    backend write
        server write "$WRITE_API"

    backend query
        server query "$QUERY_API"
---
# Source: lorelog/templates/router.yaml
apiVersion: v1
kind: Service
metadata:
  name: lorelog-router
  labels: {app.kubernetes.io/name: lorelog}
spec:
  selector: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: router}
  ports:
    - {name: http, port: 8420, targetPort: http}
---
# Source: lorelog/templates/router.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: lorelog-router
  labels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: router}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: router}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: router}
      annotations: {"checksum/rules":"a6a2fee9e88f67e0bede5a3c93fc512fb36f2524f5f78411eafaf6a5793d9b1e"}
    spec:
      terminationGracePeriodSeconds: 30
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: lorelog}
          matchLabelKeys: [pod-template-hash]
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: main
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          resources: {"limits":{"memory":"256Mi"},"requests":{"cpu":"100m","memory":"32Mi"}}
          image: "docker.io/library/haproxy:3.2.19-alpine"
          command: [haproxy, -W, -db, -f, /etc/router/haproxy.cfg]
          ports:
            - {name: http, containerPort: 8420}
          env:
            - {name: LISTEN, value: "0.0.0.0:8420"}
            - {name: WRITE_API, value: "lorelog-write:8420"}
            - {name: QUERY_API, value: "lorelog-query:8420"}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: config, mountPath: /etc/router, readOnly: true}
          livenessProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 15, timeoutSeconds: 10}
          readinessProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 5, timeoutSeconds: 5}
          lifecycle:
            preStop:
              sleep: {seconds: 5}
      volumes:
        - {name: tmp, emptyDir: {}}
        - {name: config, configMap: {name: lorelog-router}}
---
# Source: lorelog/templates/router.yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: lorelog-router
  labels: {app.kubernetes.io/name: lorelog}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: lorelog-router}
  minReplicas: 2
  maxReplicas: 6
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
