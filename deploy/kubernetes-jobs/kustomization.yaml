# All of ../kubernetes, with workers that may run Jobs.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../kubernetes
  - role.yaml
patches:
  - target: {kind: Deployment, name: worker}
    patch: |
      - {op: add, path: /spec/template/spec/serviceAccountName, value: worker}
      - {op: replace, path: /spec/template/spec/automountServiceAccountToken, value: true}
