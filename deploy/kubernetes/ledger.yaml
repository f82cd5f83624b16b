# Two equal ledgers. The one that holds the database's lock is active, and the other stands by.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: ledger
spec:
  replicas: 2
  serviceName: ledger
  podManagementPolicy: Parallel
  minReadySeconds: 10
  selector:
    matchLabels: {app: ledger}
  template:
    metadata:
      labels: {app: ledger}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "7413"
    spec:
      terminationGracePeriodSeconds: 20
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels: {app: ledger}
      containers:
        - name: ledger
          image: run-ledger
          args: [serve]
          env:
            - name: RUN_LEDGER_DB
              valueFrom:
                secretKeyRef: {name: ledger-database, key: url}
            - {name: RUN_LEDGER_LISTEN, value: "0.0.0.0:7411"}
            - {name: RUN_LEDGER_METRICS, value: "0.0.0.0:7413"}
            - {name: RUN_LEDGER_TLS_CERT, value: /etc/run-ledger/tls/tls.crt}
            - {name: RUN_LEDGER_TLS_KEY, value: /etc/run-ledger/tls/tls.key}
          ports:
            - {name: grpc, containerPort: 7411}
            - {name: metrics, containerPort: 7413}
          # A standby must be ready too, or a rolling update would wait for it for ever.
          startupProbe:
            httpGet: &healthz {path: /healthz, port: metrics}
            periodSeconds: 2
            failureThreshold: 300
          readinessProbe:
            httpGet: *healthz
            timeoutSeconds: 5
          livenessProbe:
            httpGet: *healthz
            timeoutSeconds: 10
            failureThreshold: 12
          resources:
            requests: {cpu: 500m, memory: 512Mi}
            limits: {memory: 4Gi}
          volumeMounts:
            - {name: tls, mountPath: /etc/run-ledger/tls, readOnly: true}
      volumes:
        - name: tls
          secret: {secretName: ledger-tls, defaultMode: 0440}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: ledger
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: ledger}
---
apiVersion: v1
kind: Service
metadata:
  name: ledger
spec:
  clusterIP: None
  selector: {app: ledger}
  ports:
    - {name: metrics, port: 7413}
---
# Clients take both addresses, and find the active ledger themselves. A pod's own name would do, but its IP
# changes with each restart, and clients would have to wait for DNS to catch up.
apiVersion: v1
kind: Service
metadata:
  name: ledger-0
spec:
  selector: {statefulset.kubernetes.io/pod-name: ledger-0}
  publishNotReadyAddresses: true
  ports:
    - {name: grpc, port: 7411}
---
apiVersion: v1
kind: Service
metadata:
  name: ledger-1
spec:
  selector: {statefulset.kubernetes.io/pod-name: ledger-1}
  publishNotReadyAddresses: true
  ports:
    - {name: grpc, port: 7411}
