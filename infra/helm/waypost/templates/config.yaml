{{- /* Not in values.yaml, where Helm would merge it into a configuration that lacks a key. */ -}}
{{- $placeholder := dict "host" (dict "name" "Example Corp" "domain" "example.com" "publicUrl" "https://example.com") -}}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "waypost.name" . }}
  labels: {{- include "waypost.labels" . | nindent 4 }}
data:
  waypost.yaml: |
    {{- toYaml (.Values.config | default $placeholder) | nindent 4 }}
