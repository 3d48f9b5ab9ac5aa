# helm install waypost infra/helm/waypost --values infra/helm/example-values.yaml
image:
  repository: registry.example.com/waypost

existingSecret: waypost

config:
  host: { name: Example Corp, domain: example.com, publicUrl: 'https://example.com' }
  trustedProxies: [10.0.0.0/8]
  providers:
    kubernetes: {}
  services:
    - name: billing
      a2a: { url: 'http://billing.payments:8080', proxy: true }

# With no className, the cluster's default ingress controller serves it. docs/deployment.md lists
# what that controller must allow: streams without buffering, long waits and large bodies.
ingress:
  enabled: true
  host: example.com
  tlsSecret: example-com-tls
