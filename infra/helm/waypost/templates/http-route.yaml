{{- $route := .Values.httpRoute | default dict }}
{{- if $route.enabled }}
{{- if not $route.parentRefs }}{{ fail "Set httpRoute.parentRefs" }}{{ end }}
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: {{ include "waypost.name" . }}
  labels: {{- include "waypost.labels" . | nindent 4 }}
  annotations: {{ toJson ($route.annotations | default dict) }}
spec:
  parentRefs: {{ toJson $route.parentRefs }}
  {{- with $route.hostnames }}
  hostnames: {{ toJson . }}
  {{- end }}
  rules:
    - matches:
        {{- range $route.paths | default (list "/") }}
        - path: { type: PathPrefix, value: {{ quote . }} }
        {{- end }}
      backendRefs:
        - { name: {{ include "waypost.name" . }}, port: {{ .Values.service.port }} }
      {{- with $route.timeouts }}
      timeouts: {{ toJson . }}
      {{- end }}
{{- end }}
