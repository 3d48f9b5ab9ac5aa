{{- define "waypost.name" -}}
{{- ternary .Release.Name (printf "%s-%s" .Release.Name .Chart.Name) (contains .Chart.Name .Release.Name) | trunc 54 | trimSuffix "-" -}}
{{- end -}}

{{- define "waypost.selector" -}}
app.kubernetes.io/name: {{ .Chart.Name }}
app.kubernetes.io/instance: {{ .Release.Name }}
{{- end -}}

{{- define "waypost.labels" -}}
{{ include "waypost.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end -}}

{{- /* Not empty when the crawlers list the Services of the cluster that they run in. */ -}}
{{- define "waypost.watchesCluster" -}}
{{- $kubernetes := get ((.Values.config | default dict).providers | default dict) "kubernetes" -}}
{{- if kindIs "map" $kubernetes }}{{ if not $kubernetes.url }}true{{ end }}{{ end -}}
{{- end -}}
