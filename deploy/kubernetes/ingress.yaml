# For the default ingress class. It needs no sticky sessions, and an idle timeout of 60 s or more.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: kalah
spec:
  tls:
    - hosts: [kalah.example.org]
      secretName: kalah-tls
  rules:
    - host: kalah.example.org
      http:
        paths:
          - path: /metrics
            pathType: Prefix
            backend:
              service:
                name: kalah-nowhere
                port:
                  name: http
          - path: /
            pathType: Prefix
            backend:
              service:
                name: kalah
                port:
                  name: http
