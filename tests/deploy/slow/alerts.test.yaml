# For promtool. Each case has a sample a minute, and lists every alert that fires at some moments.
rule_files: [../../../deploy/prometheus/alerts.yaml]
tests:
  - name: a healthy pair of ledgers, with a long backfill and a failover
    interval: 1m
    input_series:
      - {series: 'run_ledger_active{instance="a"}', values: 1+0x30 0+0x90}
      - {series: 'run_ledger_active{instance="b"}', values: 0+0x30 1+0x90}
      - {series: 'run_ledger_startable_runs{pipeline="orders"}', values: 6+0x120}
      - {series: 'run_ledger_running_runs{pipeline="orders"}', values: 4+0x120}
      - {series: 'run_ledger_queue_age_seconds{pipeline="orders"}', values: 0+60x120}
      - {series: 'run_ledger_backfills{pipeline="orders", state="running"}', values: 1+0x120}
      - {series: 'run_ledger_last_failure_timestamp_seconds{pipeline="orders"}', values: -4000+0x120}
      - {series: 'run_ledger_late_partitions{pipeline="orders"}', values: 0+0x120}
      - {series: 'run_ledger_ticks_since_success{pipeline="orders"}', values: 1+0x60 2+0x60}
      - {series: 'run_ledger_paused{pipeline="payroll"}', values: 1+0x120}
      - {series: run_ledger_lost_leases_total, values: 3+0x30 0+0x90}
      - {series: run_ledger_projection_lag_events, values: 4000+0x120}
      - {series: 'run_ledger_commit_seconds_bucket{le="0.01"}', values: 0+100x120}
      - {series: 'run_ledger_commit_seconds_bucket{le="+Inf"}', values: 0+100x120}
    promql_expr_test:
      - {expr: "count_over_time(ALERTS[2h])", eval_time: 2h, exp_samples: []}

  - name: everything that can be wrong with a ledger that is up
    interval: 1m
    input_series:
      - {series: run_ledger_active, values: 1+0x120}
      - {series: 'run_ledger_startable_runs{pipeline="orders"}', values: 1+0x120}
      - {series: 'run_ledger_running_runs{pipeline="orders"}', values: 0+0x120}
      - {series: 'run_ledger_queue_age_seconds{pipeline="orders"}', values: 0+60x120}
      - {series: 'run_ledger_backfills{pipeline="payroll", state="paused"}', values: 1+0x120}
      - {series: 'run_ledger_last_failure_timestamp_seconds{pipeline="orders"}', values: _x100 6000+0x20}
      - {series: 'run_ledger_late_partitions{pipeline="orders"}', values: 2+0x120}
      - {series: 'run_ledger_late_partitions{pipeline="payroll"}', values: 1+0x120}
      - {series: 'run_ledger_paused{pipeline="payroll"}', values: 1+0x120}
      - {series: 'run_ledger_ticks_since_success{pipeline="orders"}', values: 3+0x120}
      - {series: run_ledger_lost_leases_total, values: 0+0x110 1+0x10}
      - {series: run_ledger_projection_lag_events, values: 30000+0x120}
      - {series: 'run_ledger_commit_seconds_bucket{le="0.25"}', values: 0+90x120}
      - {series: 'run_ledger_commit_seconds_bucket{le="1"}', values: 0+100x120}
      - {series: 'run_ledger_commit_seconds_bucket{le="+Inf"}', values: 0+100x120}
    promql_expr_test:
      - expr: &firing count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 2h
        exp_samples:
          - {labels: '{alertname="RunLedgerHasNoStandby"}', value: 1}
          - {labels: '{alertname="RunLedgerRunFailed"}', value: 1}
          - {labels: '{alertname="RunLedgerPartitionsAreLate"}', value: 1}
          - {labels: '{alertname="RunLedgerPausedPipelineIsLate"}', value: 1}
          - {labels: '{alertname="RunLedgerPipelineIsNotSucceeding"}', value: 1}
          - {labels: '{alertname="RunLedgerRunsWaitForWorkers"}', value: 1}
          - {labels: '{alertname="RunLedgerQueueIsOld"}', value: 1}
          - {labels: '{alertname="RunLedgerBackfillNeedsAPerson"}', value: 1}
          - {labels: '{alertname="RunLedgerLostLeases"}', value: 1}
          - {labels: '{alertname="RunLedgerCommitsAreSlow"}', value: 1}
          - {labels: '{alertname="RunLedgerProjectionsLag"}', value: 1}

  - name: both ledgers stand by, and then both are gone
    interval: 1m
    input_series:
      - {series: 'run_ledger_active{instance="a"}', values: 0+0x10}
      - {series: 'run_ledger_active{instance="b"}', values: 0+0x10}
    promql_expr_test:
      - expr: *firing
        eval_time: 5m
        exp_samples: &down [{labels: '{alertname="RunLedgerDown"}', value: 1}]
      - {expr: *firing, eval_time: 1h, exp_samples: *down}
