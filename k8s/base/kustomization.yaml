# lorelog/ is rendered from ../chart by `make manifests`. Change the chart, or patch this in an overlay.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - namespace.yaml
  - lorelog/templates/migrate.yaml
  - lorelog/templates/processes.yaml
  - lorelog/templates/router.yaml
  - lorelog/templates/ingress.yaml
  - lorelog/templates/network-policies.yaml

generators:
  - lorelog/templates/settings.yaml
