apiVersion: apps/v1
kind: Deployment
metadata:
  name: sentistream-worker
spec:
  # No replicas here: KEDA owns that number, and each apply would reset it.
  selector:
    matchLabels: {app.kubernetes.io/name: sentistream-worker}
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  template:
    metadata:
      labels: {app.kubernetes.io/name: sentistream-worker}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "6066"
    spec:
      terminationGracePeriodSeconds: 30
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: sentistream-worker}
      automountServiceAccountToken: false
      # Kubernetes would turn the names of services into SENTISTREAM_* variables.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      volumes:
        - name: tmp
          emptyDir: {sizeLimit: 256Mi}
      containers:
        - name: worker
          image: sentistream
          args: [worker]
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
          envFrom:
            - configMapRef: {name: sentistream-settings}
            - secretRef: {name: sentistream-credentials}
          ports:
            - {name: metrics, containerPort: 6066}
          # A replica is one Python process, so it can use about one core. A CPU limit would only add latency.
          resources:
            requests: {cpu: "1", memory: 512Mi}
            limits: {memory: 1Gi}
          startupProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 2
            failureThreshold: 90
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            periodSeconds: 5
            timeoutSeconds: 5
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: sentistream-worker
spec:
  maxUnavailable: 1
  # While Kafka is away no replica is ready, and that must not block a node's drain.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: sentistream-worker}
