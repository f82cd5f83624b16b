# For one ledger and its standbys. The thresholds are starting points.
groups:
  - name: run-ledger
    rules:
      - alert: RunLedgerDown
        expr: absent(run_ledger_active == 1)
        for: 1m
        labels: {severity: page}
        annotations:
          summary: No ledger is active, so nothing starts and running jobs will lose their leases.

      # Leave this out on SQLite, which has no standbys.
      - alert: RunLedgerHasNoStandby
        expr: count(run_ledger_active) == 1
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: Only one ledger is up.

      - alert: RunLedgerRunFailed
        # A time, since increase() on the counter would miss a failure next to a failover.
        expr: time() - max by (pipeline) (run_ledger_last_failure_timestamp_seconds) < 3600
        labels: {severity: ticket}
        annotations:
          summary: "A run of {{ $labels.pipeline }} failed in the last hour, with no retry left."

      - alert: RunLedgerPartitionsAreLate
        expr: max by (pipeline) (run_ledger_late_partitions) > 0 unless on (pipeline) run_ledger_paused
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.pipeline }} has missed its deadline. Late partitions: {{ $value }}."

      - alert: RunLedgerPausedPipelineIsLate
        expr: max by (pipeline) (run_ledger_late_partitions) > 0 and on (pipeline) run_ledger_paused
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.pipeline }} is paused, and has missed its deadline."

      - alert: RunLedgerPipelineIsNotSucceeding
        # It needs no deadline. The latest tick's run may still be under way.
        expr: max by (pipeline) (run_ledger_ticks_since_success) >= 3
        for: 15m
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.pipeline }} has fallen due {{ $value }} times since its last success."

      - alert: RunLedgerRunsWaitForWorkers
        expr: run_ledger_startable_runs > 0 and run_ledger_running_runs == 0
        for: 15m
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.pipeline }} has runs that could start, and no worker takes them."

      - alert: RunLedgerQueueIsOld
        # A backfill's runs are all asked for at once, and are meant to wait.
        expr: run_ledger_queue_age_seconds > 3600 unless on (pipeline) run_ledger_backfills
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "A run of {{ $labels.pipeline }} has been queued for over an hour."

      - alert: RunLedgerBackfillNeedsAPerson
        expr: run_ledger_backfills{state=~"paused|awaiting_approval"} > 0
        for: 1h
        labels: {severity: ticket}
        annotations:
          summary: "A backfill of {{ $labels.pipeline }} is {{ $labels.state }}."

      - alert: RunLedgerLostLeases
        expr: increase(run_ledger_lost_leases_total[15m]) > 0
        labels: {severity: ticket}
        annotations:
          summary: A worker went silent during an attempt. The ledger's log names the run.

      - alert: RunLedgerCommitsAreSlow
        expr: histogram_quantile(0.99, rate(run_ledger_commit_seconds_bucket[5m])) > 0.25
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: Commits are slow. Check the database's disk and its synchronous replica.

      - alert: RunLedgerProjectionsLag
        expr: run_ledger_projection_lag_events > 20000
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: The tables are well behind the log, so reads wait.
