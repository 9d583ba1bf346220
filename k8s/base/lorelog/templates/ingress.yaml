---
# Source: lorelog/templates/ingress.yaml
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: lorelog
  labels: {app.kubernetes.io/name: lorelog}
  annotations:
    nginx.ingress.kubernetes.io/enable-access-log: "false"
    nginx.ingress.kubernetes.io/proxy-body-size: 1025m
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-send-timeout: "3600"
    traefik.ingress.kubernetes.io/router.observability.accesslogs: "false"
    traefik.ingress.kubernetes.io/router.tls: "true"
spec:
  tls:
    - hosts: ["lorelog.example.com"]
      secretName: "lorelog-tls"
  rules:
    - host: "lorelog.example.com"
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

