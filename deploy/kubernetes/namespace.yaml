apiVersion: v1
kind: Namespace
metadata:
  name: run-ledger
  labels:
    pod-security.kubernetes.io/enforce: restricted
