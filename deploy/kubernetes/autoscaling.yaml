# Needs KEDA, and a Prometheus that scrapes the ledgers.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: worker
spec:
  scaleTargetRef: {name: worker}
  minReplicaCount: 1
  maxReplicaCount: 20
  triggers:
    - type: prometheus
      metadata:
        serverAddress: http://prometheus.monitoring:9090
        # The slots that could be in use now. Runs that a limit, pause or window holds need no worker.
        # With no active ledger there is no answer, and the fleet keeps its size.
        query: >-
          (sum(run_ledger_startable_runs) + sum(run_ledger_running_runs) or vector(0))
          and on () run_ledger_active == 1
        ignoreNullValues: "false"
        # The slots of one worker.
        threshold: "4"
