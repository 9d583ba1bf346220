# Prometheus rules. Each alert has a runbook under its name in docs/operating/monitoring.md.
# Backlogs are the same on every worker, so they are taken with max, never summed.
groups:
  - name: lorelog-requests
    rules:
      - alert: LorelogRequestsFailing
        expr: |
          sum(rate(lorelog_requests_total{outcome=~"failed|unavailable"}[5m]))
            / sum(rate(lorelog_requests_total[5m])) > 0.02
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $value | humanizePercentage }} of requests fail."
          runbook: docs/operating/monitoring.md#lorelogrequestsfailing

      - alert: LorelogInternalErrors
        expr: sum by (operation) (increase(lorelog_requests_total{outcome="failed"}[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.operation }} met an internal error."
          runbook: docs/operating/monitoring.md#loreloginternalerrors

      - alert: LorelogRecallSlow
        expr: |
          histogram_quantile(0.95, sum by (le) (rate(lorelog_request_seconds_bucket{operation="recall"}[5m]))) > 0.25
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "One recall in twenty takes over {{ $value | humanizeDuration }}."
          runbook: docs/operating/monitoring.md#lorelogrecallslow

      - alert: LorelogRepliesDegraded
        expr: |
          sum by (part) (rate(lorelog_degraded_replies_total{part!="other"}[5m]))
            / scalar(sum(rate(lorelog_requests_total[5m]))) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of replies lack {{ $labels.part }}."
          runbook: docs/operating/monitoring.md#lorelogrepliesdegraded

  - name: lorelog-projections
    rules:
      - alert: LorelogNoWorker
        expr: absent(lorelog_events_applied_total)
        for: 3m
        labels: {severity: critical}
        annotations:
          summary: No worker is being scraped.
          runbook: docs/operating/monitoring.md#lorelognoworker

      - alert: LorelogProjectionStalled
        expr: |
          max by (projection) (lorelog_projection_lag_events) > 0
            and sum by (projection) (rate(lorelog_events_applied_total[2m])) == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.projection }} has {{ $value }} events to apply, and applies none."
          runbook: docs/operating/monitoring.md#lorelogprojectionstalled

      - alert: LorelogProjectionBehind
        expr: max by (projection) (lorelog_projection_lag_events) > 10000
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.projection }} is {{ $value }} events behind."
          runbook: docs/operating/monitoring.md#lorelogprojectionbehind

      - alert: LorelogProjectionPaused
        expr: max by (projection) (lorelog_projection_paused_tenants) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.projection }} is paused for {{ $value }} tenant(s)."
          runbook: docs/operating/monitoring.md#lorelogprojectionpaused

      - alert: LorelogTimedJobFailing
        expr: sum by (task) (increase(lorelog_timed_job_failures_total[10m])) > 0
        for: 20m
        labels: {severity: warning}
        annotations:
          summary: "The timed job {{ $labels.task }} keeps failing."
          runbook: docs/operating/monitoring.md#lorelogtimedjobfailing

  - name: lorelog-stores
    rules:
      - alert: LorelogStoreDown
        expr: min by (store) (lorelog_store_up) == 0
        for: 2m
        labels:
          severity: '{{ if eq $labels.store "postgres" }}critical{{ else }}warning{{ end }}'
        annotations:
          summary: "A process can't reach {{ $labels.store }}."
          runbook: docs/operating/monitoring.md#lorelogstoredown

      - alert: LorelogPoolExhausted
        expr: lorelog_database_connections{state="free"} == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has no free connection to Postgres."
          runbook: docs/operating/monitoring.md#lorelogpoolexhausted

      - alert: LorelogEmbedderFailing
        expr: sum by (kind) (rate(lorelog_embedding_failures_total[2m])) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Embedding fails for {{ $labels.kind }}."
          runbook: docs/operating/monitoring.md#lorelogembedderfailing

      - alert: LorelogPlanMissing
        expr: sum(increase(lorelog_missing_plan_requests_total[10m])) > 0
        labels: {severity: critical}
        annotations:
          summary: "A tenant's plan is not in LORELOG_PLANS, so it can store nothing."
          runbook: docs/operating/monitoring.md#lorelogplanmissing
