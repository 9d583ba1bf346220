# Only these paths are public. /metrics, the probes and the operator API are not among them.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: lorelog
  # For controllers that read nginx's annotations: imports of up to 1 GiB and event streams, neither buffered.
  annotations:
    nginx.ingress.kubernetes.io/proxy-body-size: 1025m
    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
    nginx.ingress.kubernetes.io/proxy-send-timeout: "3600"
    # URLs hold space names, note names and tags.
    nginx.ingress.kubernetes.io/enable-access-log: "false"
    traefik.ingress.kubernetes.io/router.observability.accesslogs: "false"
    traefik.ingress.kubernetes.io/router.tls: "true"
spec:
  tls:
    - hosts: [lorelog.example.com]
      secretName: lorelog-tls
  rules:
    - host: lorelog.example.com
      http:
        paths:
          - path: /v1
            pathType: Prefix
            backend: {service: {name: lorelog-router, port: {name: http}}}
          - path: /mcp
            pathType: Prefix
            backend: {service: {name: lorelog-mcp, port: {name: http}}}
          - path: /mem0
            pathType: Prefix
            backend: {service: {name: lorelog-mcp, port: {name: http}}}
          - path: /console
            pathType: Prefix
            backend: {service: {name: lorelog-mcp, port: {name: http}}}
          - path: /oauth
            pathType: Prefix
            backend: {service: {name: lorelog-mcp, port: {name: http}}}
          # Under any other type, releases of ingress-nginx 1.12 and 1.13 refuse a dot.
          # Each path is whole, since some controllers take this type as a prefix and others as exact.
          - path: /.well-known/oauth-authorization-server
            pathType: ImplementationSpecific
            backend: {service: {name: lorelog-mcp, port: {name: http}}}
          - path: /.well-known/oauth-protected-resource
            pathType: ImplementationSpecific
            backend: {service: {name: lorelog-mcp, port: {name: http}}}
          - path: /.well-known/oauth-protected-resource/mcp
            pathType: ImplementationSpecific
            backend: {service: {name: lorelog-mcp, port: {name: http}}}
          - path: /openapi.json
            pathType: ImplementationSpecific
            backend: {service: {name: lorelog-mcp, port: {name: http}}}
