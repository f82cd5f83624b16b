apiVersion: apps/v1
kind: Deployment
metadata:
  name: console
spec:
  # Sessions are in its memory, so a second one would not know who has signed in.
  replicas: 1
  selector:
    matchLabels: {app: console}
  template:
    metadata:
      labels: {app: console}
    spec:
      containers:
        - name: console
          image: run-ledger
          args: [web]
          env:
            - {name: RUN_LEDGER_ADDRESS, value: "ledger-0:7411,ledger-1:7411"}
            - {name: RUN_LEDGER_TLS_CA, value: /etc/run-ledger/authority/ca.crt}
            - {name: RUN_LEDGER_WEB_LISTEN, value: "0.0.0.0:7412"}
            # Add the name that your ingress gives it, after a space.
            - {name: RUN_LEDGER_WEB_ALLOW_HOST, value: console.run-ledger}
            - {name: RUN_LEDGER_WEB_TLS_CERT, value: /etc/run-ledger/tls/tls.crt}
            - {name: RUN_LEDGER_WEB_TLS_KEY, value: /etc/run-ledger/tls/tls.key}
          ports:
            - {name: https, containerPort: 7412}
          readinessProbe:
            httpGet: {path: /healthz, port: https, scheme: HTTPS}
            timeoutSeconds: 5
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {memory: 512Mi}
          volumeMounts:
            - {name: authority, mountPath: /etc/run-ledger/authority, readOnly: true}
            - {name: tls, mountPath: /etc/run-ledger/tls, readOnly: true}
      volumes:
        - name: authority
          configMap: {name: ledger-authority}
        - name: tls
          secret: {secretName: console-tls, defaultMode: 0440}
---
apiVersion: v1
kind: Service
metadata:
  name: console
spec:
  selector: {app: console}
  ports:
    - {name: https, port: 7412}
