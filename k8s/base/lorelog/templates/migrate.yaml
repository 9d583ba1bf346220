---
# Source: lorelog/templates/migrate.yaml
apiVersion: batch/v1
kind: Job
metadata:
  name: lorelog-migrate
  labels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: migrate}
spec:
  ttlSecondsAfterFinished: 600
  backoffLimit: 10
  template:
    metadata:
      labels: {app.kubernetes.io/name: lorelog, app.kubernetes.io/component: migrate}
    spec:
      restartPolicy: Never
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
          resources: {"limits":{"memory":"256Mi"},"requests":{"cpu":"100m","memory":"64Mi"}}
          image: "lorelog"
          args: ["migrate"]
          envFrom:
            - configMapRef: {name: lorelog-settings}
          env:
            - name: LORELOG_DATABASE_URL
              valueFrom:
                secretKeyRef: {name: lorelog-database, key: owner}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: authorities, mountPath: /etc/lorelog/authorities, readOnly: true}
      volumes:
        - {name: tmp, emptyDir: {}}
        - {name: authorities, configMap: {name: lorelog-authorities, optional: true}}

