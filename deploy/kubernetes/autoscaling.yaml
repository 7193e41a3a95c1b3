apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: sentistream-worker
spec:
  scaleTargetRef: {name: sentistream-worker}
  # Never zero: a replica also keeps Redis in step with the results topic.
  minReplicaCount: 2
  # Replicas beyond SENTISTREAM_PARTITIONS would have no work.
  maxReplicaCount: 12
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        # Each change costs a rebalance.
        scaleDown:
          stabilizationWindowSeconds: 600
          policies:
            - {type: Pods, value: 1, periodSeconds: 120}
  triggers:
    - type: kafka
      name: reviews
      authenticationRef: {name: sentistream-kafka}
      metadata:
        topic: reviews
        bootstrapServersFromEnv: SENTISTREAM_KAFKA_BOOTSTRAP
        consumerGroupFromEnv: SENTISTREAM_GROUP
        lagThreshold: "20000"
        offsetResetPolicy: earliest
        sasl: scram_sha512
        tls: enable
    - type: kafka
      name: social-messages
      authenticationRef: {name: sentistream-kafka}
      metadata:
        topic: social-messages
        bootstrapServersFromEnv: SENTISTREAM_KAFKA_BOOTSTRAP
        consumerGroupFromEnv: SENTISTREAM_GROUP
        lagThreshold: "20000"
        offsetResetPolicy: earliest
        sasl: scram_sha512
        tls: enable
    # Lag is nil as soon as replicas keep up, however busy they are. This keeps those that are needed.
    - type: cpu
      metricType: Utilization
      metadata: {value: "70"}
---
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata:
  name: sentistream-kafka
spec:
  secretTargetRef:
    - {parameter: username, name: sentistream-credentials, key: SENTISTREAM_KAFKA_USERNAME}
    - {parameter: password, name: sentistream-credentials, key: SENTISTREAM_KAFKA_PASSWORD}
