# Nothing comes in or goes out but what is allowed here, or for the stores in an overlay.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: lorelog-only-dns
  labels: {app.kubernetes.io/name: lorelog}
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: lorelog}
  policyTypes: [Ingress, Egress]
  egress:
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: lorelog-from-ingress
  labels: {app.kubernetes.io/name: lorelog}
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: lorelog}
    matchExpressions:
      - {key: app.kubernetes.io/component, operator: In, values: [router, mcp]}
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {lorelog/ingress: "true"}
      ports: [{port: 8420}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: lorelog-router-to-apis
  labels: {app.kubernetes.io/name: lorelog}
spec:
  podSelector:
    matchLabels: {{ include "lorelog.labels" "router" }}
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: lorelog}
            matchExpressions:
              - {key: app.kubernetes.io/component, operator: In, values: [write, query]}
      ports: [{port: 8420}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: lorelog-apis-from-router
  labels: {app.kubernetes.io/name: lorelog}
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: lorelog}
    matchExpressions:
      - {key: app.kubernetes.io/component, operator: In, values: [write, query]}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {{ include "lorelog.labels" "router" }}
      ports: [{port: 8420}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: lorelog-from-monitoring
  labels: {app.kubernetes.io/name: lorelog}
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: lorelog}
    matchExpressions:
      - {key: app.kubernetes.io/component, operator: In, values: [write, query, mcp, worker, compactor, operator]}
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {lorelog/monitoring: "true"}
      ports: [{port: 8420}, {port: 8421}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: lorelog-operator-from-clients
  labels: {app.kubernetes.io/name: lorelog}
spec:
  podSelector:
    matchLabels: {{ include "lorelog.labels" "operator" }}
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {lorelog/operator-client: "true"}
      ports: [{port: 8420}]
---
# Webhooks, URLs that callers name, the ledger's bucket and an embedding endpoint. Public addresses only.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: lorelog-to-internet
  labels: {app.kubernetes.io/name: lorelog}
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: lorelog}
    matchExpressions:
      - {key: app.kubernetes.io/component, operator: In, values: [write, query, mcp, worker, compactor, operator]}
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
      ports: [{port: 80}, {port: 443}]
{{- if not .Values.kustomize }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: lorelog-to-stores
  labels: {app.kubernetes.io/name: lorelog}
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: lorelog}
    matchExpressions:
      - {key: app.kubernetes.io/component, operator: NotIn, values: [router]}
  policyTypes: [Egress]
  egress: {{ toJson .Values.stores }}
{{- end }}
