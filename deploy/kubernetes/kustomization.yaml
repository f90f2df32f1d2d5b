# Set the image and the settings below, and the host in ingress.yaml. docs/cluster.md has the steps.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: kalah
labels:
  - pairs:
      app.kubernetes.io/name: kalah
    includeSelectors: true
resources:
  - deployment.yaml
  - service.yaml
  - disruption-budget.yaml
  - ingress.yaml
images:
  - name: kalah
    newName: registry.example.org/kalah
    # Give each build a tag of its own. Applying an unchanged tag upgrades nothing.
    newTag: 2.0.0
configMapGenerator:
  - name: kalah-settings
    literals:
      - KALAH_PUBLIC_URL=https://kalah.example.org
      # Where the ingress controller calls from. Narrow it to your pod network.
      - KALAH_TRUSTED_PROXY=10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      - KALAH_LOG_FORMAT=json
