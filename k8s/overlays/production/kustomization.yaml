# Stores outside the cluster, and secrets that you create. Change every value in this folder that says "yours".
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: lorelog

resources:
  - ../../base
  - network-policy.yaml

# To scale workers by lag as well as CPU:
# components: [../../components/keda]

images:
  - name: lorelog
    newName: registry.example.com/lorelog # yours
    newTag: 0.2.0

configMapGenerator:
  - name: lorelog-settings
    behavior: merge
    literals:
      - LORELOG_PUBLIC_URL=https://lorelog.example.com # yours
      - LORELOG_ALLOWED_HOSTS=lorelog.example.com # yours
      - LORELOG_TRUSTED_PROXIES=10.0.0.0/8 # yours: the pods' network
      - LORELOG_QDRANT_SHARDS=6
      - LORELOG_QDRANT_REPLICAS=3

patches:
  - target: {kind: Ingress}
    patch: |
      - {op: replace, path: /spec/rules/0/host, value: lorelog.example.com} # yours
      - {op: replace, path: /spec/tls/0/hosts/0, value: lorelog.example.com} # yours
