apiVersion: v1
kind: Service
metadata:
  name: {{ include "waypost.name" . }}
  labels: {{- include "waypost.labels" . | nindent 4 }}
spec:
  type: {{ .Values.service.type }}
  selector:
    {{- include "waypost.selector" . | nindent 4 }}
    app.kubernetes.io/component: gateway
  ports:
    - { name: http, port: {{ .Values.service.port }}, targetPort: http }
