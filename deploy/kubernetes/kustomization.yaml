apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: run-ledger
resources:
  - namespace.yaml
  - ledger.yaml
  - worker.yaml
  - autoscaling.yaml
  - console.yaml
  - notify.yaml
  - network.yaml
# Add newName to each, with the registry that you pushed them to.
images:
  - {name: run-ledger, newTag: 0.1.0}
  - {name: run-ledger-worker, newTag: 0.1.0}
patches:
  - path: confinement.yaml
    target: {kind: Deployment|StatefulSet}
