image:
  # Where you pushed the image built from infra/Dockerfile.
  repository: waypost
  # Default: the chart's appVersion.
  tag: ''
  pullPolicy: IfNotPresent
  pullSecrets: []

# A Secret whose keys become environment variables: WAYPOST_DATABASE_URL, WAYPOST_REDIS_URL,
# WAYPOST_ADMIN_TOKEN, WAYPOST_SECRET_KEY, and any that the configuration reads as ${NAME}.
existingSecret: waypost

# waypost.yaml. Gateways apply it when they start, and a change to it restarts them.
# Left empty, it is a catalog of example.com with no services.
config: {}

# With config.providers.kubernetes, the crawlers get a ServiceAccount that may list and watch Services:
# in the provider's namespaces, or in all if it names none. Turn this off to bind that account yourself.
rbac:
  create: true

# A Secret whose keys become files in /keys, for signing.keyFile.
keysSecret: ''

# More environment variables, such as WAYPOST_MODEL or HTTPS_PROXY.
env: {}

# Each role also takes nodeSelector, tolerations, podAnnotations and extraArgs, such as [--no-apply].
roles:
  gateway:
    replicas: 2
    resources:
      requests: { cpu: 250m, memory: 256Mi }
      limits: { memory: 1Gi }
  crawler:
    replicas: 2
    resources:
      requests: { cpu: 250m, memory: 256Mi }
      limits: { memory: 1Gi }
  matcher:
    replicas: 2
    resources:
      requests: { cpu: 500m, memory: 512Mi }
      limits: { memory: 2Gi }

service:
  type: ClusterIP
  port: 80

ingress:
  enabled: false
  className: ''
  host: ''
  tlsSecret: ''
  annotations: {}
  # Prefixes that go to Waypost. On a domain shared with a site, list only Waypost's.
  paths: [/]

# For the Prometheus Operator.
podMonitor:
  enabled: false
  labels: {}
