apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "waypost.name" . }}
  labels: {{- include "waypost.labels" . | nindent 4 }}
data:
  waypost.yaml: |
    {{- toYaml .Values.config | nindent 4 }}
