# promtool test rules deploy/monitoring/alerts_test.yml
# Each case lists every alert that fires after 40 minutes of its series.
rule_files: [alerts.yml]
tests:
  - name: a busy and healthy service is quiet
    interval: 1m
    input_series:
      - {series: 'lorelog_requests_total{outcome="ok"}', values: 0+600x40}
      - {series: 'lorelog_requests_total{outcome="refused"}', values: 0+600x40}
      - {series: 'lorelog_requests_total{outcome="failed"}', values: 3x40}
      - {series: 'lorelog_request_seconds_bucket{operation="recall",le="0.05"}', values: 0+99x40}
      - {series: 'lorelog_request_seconds_bucket{operation="recall",le="+Inf"}', values: 0+100x40}
      - {series: 'lorelog_degraded_replies_total{part="vectors"}', values: 0+5x40}
      - {series: 'lorelog_projection_lag_events{projection="text",instance="a"}', values: 6000x40}
      - {series: 'lorelog_projection_lag_events{projection="text",instance="b"}', values: 6000x40}
      - {series: 'lorelog_events_applied_total{projection="text"}', values: 0+600x40}
      - {series: 'lorelog_projection_paused_tenants{projection="text"}', values: 0x37 1x2}
      - {series: 'lorelog_timed_job_failures_total{task="purge"}', values: 0x30 1x9}
      - {series: 'lorelog_store_up{store="redis"}', values: 1x39 0}
      - {series: 'lorelog_database_connections{state="free"}', values: 4x39 0}
      - {series: 'lorelog_embedding_failures_total{kind="query"}', values: 0x38 1x1}
    promql_expr_test:
      - {expr: 'ALERTS{alertstate="firing"}', eval_time: 40m, exp_samples: []}

  - name: with no worker
    promql_expr_test:
      - expr: &firing count by (alertname, severity) (ALERTS{alertstate="firing"})
        eval_time: 40m
        exp_samples:
          - {labels: '{alertname="LorelogNoWorker",severity="critical"}', value: 1}

  - name: with everything else wrong
    interval: 1m
    input_series:
      - {series: 'lorelog_requests_total{outcome="ok"}', values: 0+600x40}
      - {series: 'lorelog_requests_total{outcome="failed"}', values: 0+60x40}
      - {series: 'lorelog_request_seconds_bucket{operation="recall",le="0.25"}', values: 0+50x40}
      - {series: 'lorelog_request_seconds_bucket{operation="recall",le="1.0"}', values: 0+100x40}
      - {series: 'lorelog_request_seconds_bucket{operation="recall",le="+Inf"}', values: 0+100x40}
      - {series: 'lorelog_degraded_replies_total{part="vectors"}', values: 0+100x40}
      - {series: 'lorelog_projection_lag_events{projection="text"}', values: 20000x40}
      - {series: 'lorelog_events_applied_total{projection="text"}', values: 7x40}
      - {series: 'lorelog_projection_paused_tenants{projection="text"}', values: 1x40}
      - {series: 'lorelog_timed_job_failures_total{task="purge"}', values: 0+2x40}
      - {series: 'lorelog_store_up{store="postgres"}', values: 0x40}
      - {series: 'lorelog_store_up{store="redis"}', values: 0x40}
      - {series: 'lorelog_database_connections{state="free"}', values: 0x40}
      - {series: 'lorelog_embedding_failures_total{kind="query"}', values: 0+5x40}
    promql_expr_test:
      - expr: *firing
        eval_time: 40m
        exp_samples:
          - {labels: '{alertname="LorelogRequestsFailing",severity="critical"}', value: 1}
          - {labels: '{alertname="LorelogInternalErrors",severity="warning"}', value: 1}
          - {labels: '{alertname="LorelogRecallSlow",severity="warning"}', value: 1}
          - {labels: '{alertname="LorelogRepliesDegraded",severity="warning"}', value: 1}
          - {labels: '{alertname="LorelogProjectionStalled",severity="critical"}', value: 1}
          - {labels: '{alertname="LorelogProjectionBehind",severity="warning"}', value: 1}
          - {labels: '{alertname="LorelogProjectionPaused",severity="warning"}', value: 1}
          - {labels: '{alertname="LorelogTimedJobFailing",severity="warning"}', value: 1}
          - {labels: '{alertname="LorelogStoreDown",severity="critical"}', value: 1}
          - {labels: '{alertname="LorelogStoreDown",severity="warning"}', value: 1}
          - {labels: '{alertname="LorelogPoolExhausted",severity="warning"}', value: 1}
          - {labels: '{alertname="LorelogEmbedderFailing",severity="warning"}', value: 1}
