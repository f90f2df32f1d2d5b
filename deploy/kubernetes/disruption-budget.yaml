apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: kalah
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: kalah
