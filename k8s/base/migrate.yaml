apiVersion: batch/v1
kind: Job
metadata:
  name: lorelog-migrate
  labels: {app.kubernetes.io/component: migrate}
spec:
  # A Job can't be changed, so it must be gone before the next version is applied.
  ttlSecondsAfterFinished: 600
  backoffLimit: 10
  template:
    metadata:
      labels: {app.kubernetes.io/component: migrate}
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: lorelog
          args: [migrate]
          envFrom:
            - configMapRef: {name: lorelog-settings}
          env:
            - name: LORELOG_DATABASE_URL
              valueFrom:
                secretKeyRef: {name: lorelog-database, key: owner}
          resources:
            requests: {cpu: 100m, memory: 64Mi}
            limits: {memory: 256Mi}
