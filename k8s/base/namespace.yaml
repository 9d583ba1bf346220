apiVersion: v1
kind: Namespace
metadata:
  name: lorelog
  labels:
    app.kubernetes.io/name: lorelog
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
