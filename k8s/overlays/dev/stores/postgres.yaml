apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: postgres
spec:
  serviceName: postgres
  selector:
    matchLabels: {app.kubernetes.io/name: postgres}
  template:
    metadata:
      labels: {app.kubernetes.io/name: postgres}
    spec:
      # Postgres refuses a data folder that was made group-writable on a later mount.
      securityContext: {runAsUser: 999, runAsGroup: 999, fsGroup: 999, fsGroupChangePolicy: OnRootMismatch}
      containers:
        - name: main
          image: docker.io/library/postgres:18.4-bookworm
          # An error's message or statement can quote a memory, so neither is logged.
          args: [postgres, -c, log_min_messages=log, -c, log_min_error_statement=panic]
          ports:
            - {name: postgres, containerPort: 5432}
          envFrom:
            - secretRef: {name: postgres-passwords}
          readinessProbe:
            # Over TCP, which stays shut until owner.sql has run.
            exec: {command: [pg_isready, --host, 127.0.0.1]}
            periodSeconds: 3
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            limits: {memory: 1Gi}
          volumeMounts:
            - {name: data, mountPath: /var/lib/postgresql}
            - {name: scripts, mountPath: /docker-entrypoint-initdb.d/owner.sql, subPath: owner.sql}
            - {name: sockets, mountPath: /var/run/postgresql}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: scripts, configMap: {name: postgres-scripts}}
        - {name: sockets, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: postgres
spec:
  selector: {app.kubernetes.io/name: postgres}
  ports:
    - {name: postgres, port: 5432}
