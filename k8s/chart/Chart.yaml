apiVersion: v2
name: lorelog
description: Memory for AI agents. Needs Postgres, Redis and Qdrant, and the Secrets that name them.
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.30.0-0"
