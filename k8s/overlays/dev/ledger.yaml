# Shared by several pods, which works because they are on one node.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: lorelog-ledger
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
