# Whoever creates Jobs can read their namespace's secrets. So Jobs have their own, apart from the ledger's.
apiVersion: v1
kind: Namespace
metadata:
  name: run-ledger-jobs
  labels:
    pod-security.kubernetes.io/enforce: baseline
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: worker
  namespace: run-ledger
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: run-ledger-worker
  namespace: run-ledger-jobs
rules:
  # A Job is stopped by patching its deadline, and Kubernetes deletes it later.
  - {apiGroups: [batch], resources: [jobs], verbs: [create, get, patch]}
  - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
  - {apiGroups: [""], resources: [pods/log], verbs: [get]}
  # Only an event says why a Job has no pod.
  - {apiGroups: [""], resources: [events], verbs: [list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: run-ledger-worker
  namespace: run-ledger-jobs
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: run-ledger-worker}
subjects:
  - {kind: ServiceAccount, name: worker, namespace: run-ledger}
