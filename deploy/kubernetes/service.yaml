apiVersion: v1
kind: Service
metadata:
  name: kalah
spec:
  ports:
    - name: http
      port: 80
      targetPort: http
---
# Has no pods. The ingress sends /metrics here, so that it stays private with any controller.
apiVersion: v1
kind: Service
metadata:
  name: kalah-nowhere
spec:
  selector:
    app.kubernetes.io/component: none
  ports:
    - name: http
      port: 80
