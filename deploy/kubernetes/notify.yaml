apiVersion: apps/v1
kind: Deployment
metadata:
  name: notify
spec:
  # A second one would send everything twice, so the old pod ends before the new one starts.
  replicas: 1
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: notify}
  template:
    metadata:
      labels: {app: notify}
    spec:
      containers:
        - name: notify
          image: run-ledger
          args: [notify]
          env:
            - {name: RUN_LEDGER_ADDRESS, value: "ledger-0:7411,ledger-1:7411"}
            - {name: RUN_LEDGER_TLS_CA, value: /etc/run-ledger/authority/ca.crt}
            - {name: RUN_LEDGER_NOTIFY_STATE, value: /var/lib/run-ledger-notify/state.json}
            - name: RUN_LEDGER_NOTIFY
              valueFrom:
                secretKeyRef: {name: notify-urls, key: urls}
            - name: RUN_LEDGER_TOKEN
              valueFrom:
                secretKeyRef: {name: notify-token, key: token}
          resources:
            requests: {cpu: 50m, memory: 128Mi}
            limits: {memory: 512Mi}
          volumeMounts:
            - {name: authority, mountPath: /etc/run-ledger/authority, readOnly: true}
            - {name: state, mountPath: /var/lib/run-ledger-notify}
      volumes:
        - name: authority
          configMap: {name: ledger-authority}
        - name: state
          persistentVolumeClaim: {claimName: notify}
---
# Its place in the log, and what it has yet to send.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: notify
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
