{{- if .Values.podMonitor.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: {{ include "waypost.name" . }}
  labels:
    {{- include "waypost.labels" . | nindent 4 }}
    {{- with .Values.podMonitor.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  selector:
    matchLabels: {{- include "waypost.selector" . | nindent 6 }}
  podMetricsEndpoints:
    - port: http
      # A gateway shows its metrics to admins only.
      authorization:
        credentials: { name: {{ .Values.existingSecret | quote }}, key: WAYPOST_ADMIN_TOKEN }
{{- end }}
