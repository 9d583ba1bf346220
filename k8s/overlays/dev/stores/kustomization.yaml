apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - ../../../../deploy/postgres
  - postgres.yaml
  - logins.yaml
  - redis.yaml
  - qdrant.yaml
  - network-policies.yaml

patches:
  - path: pod.yaml
    target: {kind: StatefulSet|Deployment|Job}
