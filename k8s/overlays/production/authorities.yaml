# If you make this ConfigMap, the stores' URLs can name its files, for certificates from a private authority.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      containers:
        - name: main
          volumeMounts:
            - {name: authorities, mountPath: /etc/lorelog/authorities, readOnly: true}
      volumes:
        - name: authorities
          configMap: {name: lorelog-authorities, optional: true}
