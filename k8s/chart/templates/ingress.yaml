{{- if .Values.ingress.enabled }}
{{- /* Only these paths are public. /metrics, the probes and the operator API are not among them. */}}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: lorelog
  labels: {app.kubernetes.io/name: lorelog}
  annotations: {{- toYaml .Values.ingress.annotations | nindent 4 }}
spec:
  {{- with .Values.ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  tls:
    - hosts: [{{ quote .Values.host }}]
      secretName: {{ quote .Values.ingress.tlsSecret }}
  rules:
    - host: {{ quote .Values.host }}
      http:
        paths:
          - path: /v1
            pathType: Prefix
            backend: {service: {name: lorelog-router, port: {name: http}}}
          {{- /* Under any other type, releases of ingress-nginx 1.12 and 1.13 refuse a dot. Such a path is
                 whole, since some controllers take that type as a prefix and others as exact. */}}
          {{- range list "/mcp" "/mem0" "/console" "/oauth" "/.well-known/oauth-authorization-server" "/.well-known/oauth-protected-resource" "/.well-known/oauth-protected-resource/mcp" "/openapi.json" }}
          - path: {{ . }}
            pathType: {{ contains "." . | ternary "ImplementationSpecific" "Prefix" }}
            backend: {service: {name: lorelog-mcp, port: {name: http}}}
          {{- end }}
{{- end }}
