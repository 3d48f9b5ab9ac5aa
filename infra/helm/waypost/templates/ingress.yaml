{{- if .Values.ingress.enabled }}
{{- $host := required "Set ingress.host" .Values.ingress.host | quote }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ include "waypost.name" . }}
  labels: {{- include "waypost.labels" . | nindent 4 }}
  annotations: {{ toJson .Values.ingress.annotations }}
spec:
  {{- with .Values.ingress.className }}
  ingressClassName: {{ . }}
  {{- end }}
  {{- with .Values.ingress.tlsSecret }}
  tls:
    - { hosts: [{{ $host }}], secretName: {{ quote . }} }
  {{- end }}
  rules:
    - host: {{ $host }}
      http:
        paths:
          {{- range .Values.ingress.paths }}
          - path: {{ quote . }}
            pathType: Prefix
            backend:
              service: { name: {{ include "waypost.name" $ }}, port: { name: http } }
          {{- end }}
{{- end }}
