image:
  # Where you pushed the image built from infra/Dockerfile.
  repository: waypost
  # Default: the chart's appVersion.
  tag: ''
  pullPolicy: IfNotPresent
  # The names of Secrets, as in [registry-login].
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

# Private certificate authorities that every role trusts, for PostgreSQL, Redis and the services
# that Waypost reads. Name a ConfigMap or a Secret, and its key that has the certificates as PEM.
ca:
  configMap: ''
  secret: ''
  key: ca.crt

# More environment variables, such as WAYPOST_MODEL or HTTPS_PROXY.
env: {}

# These are added to every pod, and are written as in a pod's spec.
extraEnv: []
extraEnvFrom: []
extraVolumes: []
extraVolumeMounts: []

# Each role also takes env and the four lists above, which add to those of all roles, and
# nodeSelector, tolerations, podAnnotations and extraArgs, such as [--no-apply].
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

# A route of the Gateway API, in place of the Ingress. The cluster must have that API's definitions.
httpRoute:
  enabled: false
  # The Gateways that serve it, as in [{ name: public, namespace: gateways }].
  parentRefs: []
  hostnames: []
  annotations: {}
  paths: [/]
  # A streamed answer has no time limit. Set this to null if your Gateway refuses timeouts.
  timeouts: { request: 0s }

# For the Prometheus Operator, whose definitions the cluster must have.
podMonitor:
  enabled: false
  labels: {}
