{{- range $role, $settings := .Values.roles }}
{{- $name := printf "%s-%s" (include "waypost.name" $) $role }}
{{- $selector := printf "%s\napp.kubernetes.io/component: %s" (include "waypost.selector" $) $role }}
{{- $isGateway := eq $role "gateway" }}
{{- $caVolume := include "waypost.caVolume" $ }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}
  labels: {{- include "waypost.labels" $ | nindent 4 }}
spec:
  replicas: {{ $settings.replicas }}
  {{- if eq $role "crawler" }}
  # No crawler of the earlier version may work on a migrated store, and a pause only delays crawls.
  strategy:
    type: RollingUpdate
    rollingUpdate: { maxSurge: 0, maxUnavailable: 100% }
  {{- end }}
  selector:
    matchLabels: {{- $selector | nindent 6 }}
  template:
    metadata:
      labels: {{- $selector | nindent 8 }}
      annotations:
        {{- if $isGateway }}
        checksum/config: {{ toYaml $.Values.config | sha256sum }}
        {{- end }}
        {{- with $settings.podAnnotations }}{{ toYaml . | nindent 8 }}{{ end }}
    spec:
      {{- if and (eq $role "crawler") (include "waypost.watchesCluster" $) }}
      serviceAccountName: {{ $name }}
      automountServiceAccountToken: true
      {{- else }}
      automountServiceAccountToken: false
      {{- end }}
      enableServiceLinks: false
      terminationGracePeriodSeconds: 35
      imagePullSecrets: {{ include "waypost.pullSecrets" $ }}
      nodeSelector: {{ toJson ($settings.nodeSelector | default dict) }}
      tolerations: {{ toJson ($settings.tolerations | default list) }}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- $selector | nindent 14 }}
      securityContext:
        runAsNonRoot: true
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: {{ $role }}
          image: {{ printf "%s:%s" $.Values.image.repository (toString ($.Values.image.tag | default $.Chart.AppVersion)) | quote }}
          imagePullPolicy: {{ $.Values.image.pullPolicy }}
          args: {{ concat (list "serve" "--roles" $role "--host" "0.0.0.0") ($settings.extraArgs | default list) | toJson }}
          envFrom:
            - secretRef: { name: {{ $.Values.existingSecret | quote }} }
            {{- range concat ($.Values.extraEnvFrom | default list) ($settings.extraEnvFrom | default list) }}
            - {{ toJson . }}
            {{- end }}
          env: {{ include "waypost.env" (dict "root" $ "settings" $settings) }}
          ports:
            - { name: http, containerPort: 4280 }
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 5
          {{- if $isGateway }}
          # The Service goes on sending requests for a moment after the pod is told to stop.
          lifecycle:
            preStop:
              exec: { command: [sleep, '5'] }
          {{- end }}
          resources: {{ toJson $settings.resources }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: cache, mountPath: /cache }
            - { name: tmp, mountPath: /tmp }
            {{- if $isGateway }}
            - { name: config, mountPath: /config }
            {{- if $.Values.keysSecret }}
            - { name: keys, mountPath: /keys }
            {{- end }}
            {{- end }}
            {{- if $caVolume }}
            - { name: ca, mountPath: /ca }
            {{- end }}
            {{- range concat ($.Values.extraVolumeMounts | default list) ($settings.extraVolumeMounts | default list) }}
            - {{ toJson . }}
            {{- end }}
      volumes:
        - { name: cache, emptyDir: {} }
        - { name: tmp, emptyDir: {} }
        {{- if $isGateway }}
        - { name: config, configMap: { name: {{ include "waypost.name" $ }} } }
        {{- with $.Values.keysSecret }}
        - { name: keys, secret: { secretName: {{ quote . }}, defaultMode: 0440 } }
        {{- end }}
        {{- end }}
        {{- with $caVolume }}
        - {{ . }}
        {{- end }}
        {{- range concat ($.Values.extraVolumes | default list) ($settings.extraVolumes | default list) }}
        - {{ toJson . }}
        {{- end }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ $name }}
  labels: {{- include "waypost.labels" $ | nindent 4 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {{- $selector | nindent 6 }}
{{- end }}
