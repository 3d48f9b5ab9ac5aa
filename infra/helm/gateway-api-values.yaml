# A route of the Gateway API in place of the example's Ingress. Give this file after the example:
#   --values infra/helm/example-values.yaml --values infra/helm/gateway-api-values.yaml
ingress:
  enabled: false

httpRoute:
  enabled: true
  parentRefs: [{ name: public, namespace: gateways }]
  hostnames: [example.com]
