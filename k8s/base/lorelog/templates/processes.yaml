---
# Source: lorelog/templates/processes.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lorelog-write
  labels: {app.kubernetes.io/name: lorelog}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: write}
---
# Source: lorelog/templates/processes.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lorelog-query
  labels: {app.kubernetes.io/name: lorelog}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: query}
---
# Source: lorelog/templates/processes.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lorelog-mcp
  labels: {app.kubernetes.io/name: lorelog}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: mcp}
---
# Source: lorelog/templates/processes.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lorelog-worker
  labels: {app.kubernetes.io/name: lorelog}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: worker}
---
# Source: lorelog/templates/processes.yaml
apiVersion: v1
kind: Service
metadata:
  name: lorelog-write
  labels: {app.kubernetes.io/name: lorelog}
spec:
  selector: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: write}
  ports:
    - {name: http, port: 8420, targetPort: http}
---
# Source: lorelog/templates/processes.yaml
apiVersion: v1
kind: Service
metadata:
  name: lorelog-query
  labels: {app.kubernetes.io/name: lorelog}
spec:
  selector: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: query}
  ports:
    - {name: http, port: 8420, targetPort: http}
---
# Source: lorelog/templates/processes.yaml
apiVersion: v1
kind: Service
metadata:
  name: lorelog-mcp
  labels: {app.kubernetes.io/name: lorelog}
spec:
  selector: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: mcp}
  ports:
    - {name: http, port: 8420, targetPort: http}
---
# Source: lorelog/templates/processes.yaml
apiVersion: v1
kind: Service
metadata:
  name: lorelog-operator
  labels: {app.kubernetes.io/name: lorelog}
spec:
  selector: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: operator}
  ports:
    - {name: http, port: 8420, targetPort: http}

---
# Source: lorelog/templates/processes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: lorelog-write
  labels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: write}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: write}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: write}
      annotations: {"prometheus.io/path":"/metrics","prometheus.io/port":"8420","prometheus.io/scrape":"true"}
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
          resources: {"limits":{"memory":"768Mi"},"requests":{"cpu":"500m","ephemeral-storage":"4Gi","memory":"224Mi"}}
          image: "lorelog"
          args: ["serve","write"]
          envFrom:
            - configMapRef: {name: lorelog-settings}
            - secretRef: {name: lorelog-redis}
            - secretRef: {name: lorelog-ledger}
          env:
            - name: LORELOG_DATABASE_URL
              valueFrom:
                secretKeyRef: {name: lorelog-database, key: write}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: authorities, mountPath: /etc/lorelog/authorities, readOnly: true}
          ports:
            - {name: http, containerPort: 8420}
          startupProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 2, failureThreshold: 60}
          livenessProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 15, timeoutSeconds: 10}
          readinessProbe: {httpGet: {path: /readyz, port: http}, periodSeconds: 5, timeoutSeconds: 5}
      volumes:
        - {name: tmp, emptyDir: {}}
        - {name: authorities, configMap: {name: lorelog-authorities, optional: true}}
---
# Source: lorelog/templates/processes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: lorelog-query
  labels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: query}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: query}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: query}
      annotations: {"prometheus.io/path":"/metrics","prometheus.io/port":"8420","prometheus.io/scrape":"true"}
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
          resources: {"limits":{"memory":"768Mi"},"requests":{"cpu":"750m","memory":"320Mi"}}
          image: "lorelog"
          args: ["serve","query"]
          envFrom:
            - configMapRef: {name: lorelog-settings}
            - secretRef: {name: lorelog-redis}
            - secretRef: {name: lorelog-qdrant}
          env:
            - name: LORELOG_DATABASE_URL
              valueFrom:
                secretKeyRef: {name: lorelog-database, key: query}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: authorities, mountPath: /etc/lorelog/authorities, readOnly: true}
          ports:
            - {name: http, containerPort: 8420}
          startupProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 2, failureThreshold: 60}
          livenessProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 15, timeoutSeconds: 10}
          readinessProbe: {httpGet: {path: /readyz, port: http}, periodSeconds: 5, timeoutSeconds: 5}
      volumes:
        - {name: tmp, emptyDir: {}}
        - {name: authorities, configMap: {name: lorelog-authorities, optional: true}}
---
# Source: lorelog/templates/processes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: lorelog-mcp
  labels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: mcp}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: mcp}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: mcp}
      annotations: {"prometheus.io/path":"/metrics","prometheus.io/port":"8420","prometheus.io/scrape":"true"}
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
          resources: {"limits":{"memory":"768Mi"},"requests":{"cpu":"750m","ephemeral-storage":"4Gi","memory":"320Mi"}}
          image: "lorelog"
          args: ["serve","all"]
          envFrom:
            - configMapRef: {name: lorelog-settings}
            - secretRef: {name: lorelog-redis}
            - secretRef: {name: lorelog-qdrant}
            - secretRef: {name: lorelog-ledger}
          env:
            - name: LORELOG_DATABASE_URL
              valueFrom:
                secretKeyRef: {name: lorelog-database, key: mcp}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: authorities, mountPath: /etc/lorelog/authorities, readOnly: true}
          ports:
            - {name: http, containerPort: 8420}
          startupProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 2, failureThreshold: 60}
          livenessProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 15, timeoutSeconds: 10}
          readinessProbe: {httpGet: {path: /readyz, port: http}, periodSeconds: 5, timeoutSeconds: 5}
      volumes:
        - {name: tmp, emptyDir: {}}
        - {name: authorities, configMap: {name: lorelog-authorities, optional: true}}
---
# Source: lorelog/templates/processes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: lorelog-worker
  labels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: worker}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: worker}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: worker}
      annotations: {"prometheus.io/path":"/metrics","prometheus.io/port":"8421","prometheus.io/scrape":"true"}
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
          resources: {"limits":{"memory":"768Mi"},"requests":{"cpu":"750m","memory":"288Mi"}}
          image: "lorelog"
          args: ["worker"]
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
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: authorities, mountPath: /etc/lorelog/authorities, readOnly: true}
          ports:
            - {name: http, containerPort: 8421}
          startupProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 2, failureThreshold: 60}
          livenessProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 15, timeoutSeconds: 10}
          readinessProbe: {httpGet: {path: /readyz, port: http}, periodSeconds: 5, timeoutSeconds: 5}
      volumes:
        - {name: tmp, emptyDir: {}}
        - {name: authorities, configMap: {name: lorelog-authorities, optional: true}}
---
# Source: lorelog/templates/processes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: lorelog-compactor
  labels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: compactor}
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: compactor}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: compactor}
      annotations: {"prometheus.io/path":"/metrics","prometheus.io/port":"8421","prometheus.io/scrape":"true"}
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
          resources: {"limits":{"memory":"768Mi"},"requests":{"cpu":"50m","memory":"288Mi"}}
          image: "lorelog"
          args: ["compactor"]
          envFrom:
            - configMapRef: {name: lorelog-settings}
            - secretRef: {name: lorelog-redis}
            - secretRef: {name: lorelog-qdrant}
          env:
            - name: LORELOG_DATABASE_URL
              valueFrom:
                secretKeyRef: {name: lorelog-database, key: owner}
            - {name: LORELOG_WORKER_PORT, value: "8421"}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: authorities, mountPath: /etc/lorelog/authorities, readOnly: true}
          ports:
            - {name: http, containerPort: 8421}
          startupProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 2, failureThreshold: 60}
          livenessProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 15, timeoutSeconds: 10}
          readinessProbe: {httpGet: {path: /readyz, port: http}, periodSeconds: 5, timeoutSeconds: 5}
      volumes:
        - {name: tmp, emptyDir: {}}
        - {name: authorities, configMap: {name: lorelog-authorities, optional: true}}
---
# Source: lorelog/templates/processes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: lorelog-operator
  labels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: operator}
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: operator}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: operator}
      annotations: {"prometheus.io/path":"/metrics","prometheus.io/port":"8420","prometheus.io/scrape":"true"}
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
          resources: {"limits":{"memory":"512Mi"},"requests":{"cpu":"50m","memory":"192Mi"}}
          image: "lorelog"
          args: ["serve","operator"]
          envFrom:
            - configMapRef: {name: lorelog-settings}
            - secretRef: {name: lorelog-redis}
            - secretRef: {name: lorelog-ledger}
            - secretRef: {name: lorelog-operator}
          env:
            - name: LORELOG_DATABASE_URL
              valueFrom:
                secretKeyRef: {name: lorelog-database, key: operator}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: authorities, mountPath: /etc/lorelog/authorities, readOnly: true}
          ports:
            - {name: http, containerPort: 8420}
          startupProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 2, failureThreshold: 60}
          livenessProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 15, timeoutSeconds: 10}
          readinessProbe: {httpGet: {path: /readyz, port: http}, periodSeconds: 5, timeoutSeconds: 5}
      volumes:
        - {name: tmp, emptyDir: {}}
        - {name: authorities, configMap: {name: lorelog-authorities, optional: true}}
---
# Source: lorelog/templates/processes.yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: lorelog-write
  labels: {app.kubernetes.io/name: lorelog}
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
# Source: lorelog/templates/processes.yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: lorelog-query
  labels: {app.kubernetes.io/name: lorelog}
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
# Source: lorelog/templates/processes.yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: lorelog-mcp
  labels: {app.kubernetes.io/name: lorelog}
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
# Source: lorelog/templates/processes.yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: lorelog-worker
  labels: {app.kubernetes.io/name: lorelog}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: lorelog-worker}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
