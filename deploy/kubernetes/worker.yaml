# It has no replica count, since autoscaling.yaml sets that.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: worker
spec:
  # A worker with a bad file or token exits within this time, which halts a rollout.
  minReadySeconds: 15
  selector:
    matchLabels: {app: worker}
  template:
    metadata:
      labels: {app: worker}
    spec:
      # As long as your longest job, since a stopping worker finishes what it has.
      terminationGracePeriodSeconds: 3600
      containers:
        - name: worker
          image: run-ledger-worker
          args: [worker, /pipelines/pipelines.toml]
          env:
            - {name: RUN_LEDGER_ADDRESS, value: "ledger-0:7411,ledger-1:7411"}
            - {name: RUN_LEDGER_TLS_CA, value: /etc/run-ledger/authority/ca.crt}
            - {name: RUN_LEDGER_SLOTS, value: "4"}
            - name: RUN_LEDGER_TOKEN
              valueFrom:
                secretKeyRef: {name: worker-token, key: token}
          resources:
            requests: {cpu: 500m, memory: 512Mi}
            limits: {memory: 2Gi}
          volumeMounts:
            - {name: authority, mountPath: /etc/run-ledger/authority, readOnly: true}
      volumes:
        - name: authority
          configMap: {name: ledger-authority}
