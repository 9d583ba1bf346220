apiVersion: v2
name: lorelog
description: Memory for AI agents. Needs Postgres, Redis and Qdrant, and the Secrets that name them.
version: 0.2.0
appVersion: 0.2.0
kubeVersion: ">=1.30.0-0"
