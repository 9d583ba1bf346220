# Lets k8s/overlays/dev use these scripts too.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
configMapGenerator:
  - name: postgres-scripts
    files: [owner.sql, logins.sql]
