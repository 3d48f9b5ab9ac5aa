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

{{- define "waypost.pullSecrets" -}}
{{- $secrets := list -}}
{{- range .Values.image.pullSecrets -}}
{{- $secrets = append $secrets (ternary . (dict "name" (toString .)) (kindIs "map" .)) -}}
{{- end -}}
{{- toJson $secrets -}}
{{- end -}}

{{- /* The volume of the certificate authorities, if there is one. */ -}}
{{- define "waypost.caVolume" -}}
{{- $ca := .Values.ca | default dict -}}
{{- $items := list (dict "key" ($ca.key | default "ca.crt") "path" "ca.crt") -}}
{{- if and $ca.configMap $ca.secret -}}
{{- fail "Set ca.configMap or ca.secret, not both" -}}
{{- else if $ca.configMap -}}
{{- toJson (dict "name" "ca" "configMap" (dict "name" $ca.configMap "items" $items)) -}}
{{- else if $ca.secret -}}
{{- toJson (dict "name" "ca" "secret" (dict "secretName" $ca.secret "items" $items)) -}}
{{- end -}}
{{- end -}}

{{- /* Takes the root and a role's settings. Kubernetes refuses a name twice, so the last one stays. */ -}}
{{- define "waypost.env" -}}
{{- $given := list -}}
{{- if include "waypost.caVolume" .root -}}
{{- $given = append $given (dict "name" "NODE_EXTRA_CA_CERTS" "value" "/ca/ca.crt") -}}
{{- end -}}
{{- range list .root.Values .settings -}}
{{- range $name, $value := .env -}}
{{- /* YAML's numbers are floats, which toString would write with an exponent. */ -}}
{{- $text := ternary (toJson $value) (toString $value) (kindIs "float64" $value) -}}
{{- $given = append $given (dict "name" $name "value" (ternary "" $text (kindIs "invalid" $value))) -}}
{{- end -}}
{{- $given = concat $given (.extraEnv | default list) -}}
{{- end -}}
{{- $last := dict -}}
{{- range $at, $variable := $given }}{{ $_ := set $last $variable.name $at }}{{ end -}}
{{- $kept := list -}}
{{- range $at, $variable := $given -}}
{{- if eq (get $last $variable.name) $at }}{{ $kept = append $kept $variable }}{{ end -}}
{{- end -}}
{{- toJson $kept -}}
{{- end -}}
