apiVersion: v1
kind: Namespace
metadata:
  name: sentistream
  labels:
    pod-security.kubernetes.io/enforce: restricted
