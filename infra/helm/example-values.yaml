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

ingress:
  enabled: true
  className: nginx
  host: example.com
  tlsSecret: example-com-tls
  annotations:
    nginx.ingress.kubernetes.io/proxy-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-read-timeout: '3600'
    nginx.ingress.kubernetes.io/proxy-body-size: 16m

podMonitor:
  enabled: true
