image:
  repository: lorelog
  # The chart's own version, if empty.
  tag: ""

# Where callers reach Lorelog.
host: lorelog.example.com
# The pods' network. Proxies in it are believed about who is calling.
podNetwork: 10.0.0.0/8

# Any of Lorelog's settings but a secret. Changing one rolls the pods.
settings:
  LORELOG_HOST: 0.0.0.0
  LORELOG_PORT: 8420
  LORELOG_DRAIN_DELAY_SECONDS: 5

ingress:
  enabled: true
  # The cluster's default, if empty.
  className: ""
  tlsSecret: lorelog-tls
  annotations:
    # For controllers that read nginx's: imports of up to 1 GiB and event streams, neither buffered.
    nginx.ingress.kubernetes.io/proxy-body-size: 1025m
    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
    nginx.ingress.kubernetes.io/proxy-send-timeout: "3600"
    # URLs hold space names, note names and tags.
    nginx.ingress.kubernetes.io/enable-access-log: "false"
    traefik.ingress.kubernetes.io/router.observability.accesslogs: "false"
    traefik.ingress.kubernetes.io/router.tls: "true"

# Egress rules, as in a NetworkPolicy, by which the pods reach the stores.
stores:
  - to:
      - ipBlock: {cidr: 10.0.0.0/8}
    # Postgres, PgBouncer, Redis plain and with TLS, Qdrant.
    ports: [{port: 5432}, {port: 6432}, {port: 6379}, {port: 6380}, {port: 6333}]

# Added to every pod's spec: imagePullSecrets, serviceAccountName, nodeSelector, tolerations and so on.
pod: {}

# A process does its work on about one core, so more load needs more pods rather than larger ones.
# With `autoscaler: null`, the count is left to you, or to a scaler of your own.
write:
  autoscaler: {minReplicas: 2, maxReplicas: 10}
  resources:
    # An import waits in /tmp.
    requests: {cpu: 500m, memory: 224Mi, ephemeral-storage: 4Gi}
    limits: {memory: 768Mi}
query:
  autoscaler: {minReplicas: 2, maxReplicas: 20}
  resources:
    requests: {cpu: 750m, memory: 320Mi}
    limits: {memory: 768Mi}
mcp:
  autoscaler: {minReplicas: 2, maxReplicas: 20}
  resources:
    requests: {cpu: 750m, memory: 320Mi, ephemeral-storage: 4Gi}
    limits: {memory: 768Mi}
worker:
  autoscaler: {minReplicas: 2, maxReplicas: 10}
  resources:
    requests: {cpu: 750m, memory: 288Mi}
    limits: {memory: 768Mi}
router:
  image: docker.io/library/haproxy:3.2.19-alpine
  autoscaler: {minReplicas: 2, maxReplicas: 6}
  resources:
    requests: {cpu: 100m, memory: 32Mi}
    limits: {memory: 256Mi}
compactor:
  resources:
    requests: {cpu: 50m, memory: 288Mi}
    limits: {memory: 768Mi}
operator:
  resources:
    requests: {cpu: 50m, memory: 192Mi}
    limits: {memory: 512Mi}
migrate:
  resources:
    requests: {cpu: 100m, memory: 64Mi}
    limits: {memory: 256Mi}

# Only for `make manifests`, which leaves the image's tag and the site's addresses to an overlay.
kustomize: false
