# Scales the workers by how far the projections are behind. Needs KEDA, and a Prometheus that scrapes the workers.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - scaled-object.yaml

patches:
  # KEDA makes an autoscaler of its own, and two would fight.
  - patch: |
      $patch: delete
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata:
        name: lorelog-worker
