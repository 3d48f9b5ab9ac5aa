{{- if include "waypost.watchesCluster" . }}
{{- $account := printf "%s-crawler" (include "waypost.name" .) }}
{{- /* Releases of one name may stand in several namespaces, and watch the same one. */}}
{{- $name := printf "%s-%s" .Release.Namespace $account }}
{{- $namespaces := .Values.config.providers.kubernetes.namespaces }}
{{- $kind := ternary "ClusterRole" "Role" (empty $namespaces) }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ $account }}
  labels: {{- include "waypost.labels" . | nindent 4 }}
{{- if .Values.rbac.create }}
{{- range $namespace := ternary (list $namespaces) ($namespaces | default (list "")) (kindIs "string" $namespaces) | uniq }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata:
  name: {{ $name }}
  {{- with $namespace }}
  namespace: {{ quote . }}
  {{- end }}
  labels: {{- include "waypost.labels" $ | nindent 4 }}
rules:
  - { apiGroups: [''], resources: [services], verbs: [list, watch] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata:
  name: {{ $name }}
  {{- with $namespace }}
  namespace: {{ quote . }}
  {{- end }}
  labels: {{- include "waypost.labels" $ | nindent 4 }}
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ $name }} }
subjects:
  - { kind: ServiceAccount, name: {{ $account }}, namespace: {{ quote $.Release.Namespace }} }
{{- end }}
{{- end }}
{{- end }}
