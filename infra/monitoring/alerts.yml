groups:
  - name: waypost
    rules:
      - alert: WaypostRoleMissing
        expr: >-
          absent(waypost_role_info{role="gateway"})
          or absent(waypost_role_info{role="crawler"})
          or absent(waypost_role_info{role="matcher"})
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No {{ $labels.role }} is running

      - alert: WaypostBackendUnreachable
        expr: min by (backend) (waypost_backend_up) == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: A process cannot reach the {{ $labels.backend }}

      - alert: WaypostPartFailing
        expr: waypost_part_failing{part!="queues"} > 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The {{ $labels.part }} of {{ $labels.instance }} cannot do its job; see waypost status

      - alert: WaypostServerErrors
        expr: >-
          sum(rate(waypost_http_requests_total{status=~"5..", route!~"/agents/.*"}[5m]))
          / sum(rate(waypost_http_requests_total{route!~"/agents/.*"}[5m])) > 0.05
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: More than 5% of the requests that Waypost answers itself fail

      - alert: WaypostRoutingSlow
        expr: histogram_quantile(0.95, sum by (le) (rate(waypost_route_duration_seconds_bucket[5m]))) > 0.5
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Routing takes over half a second at the 95th percentile

      - alert: WaypostMatcherOverloaded
        expr: sum(rate(waypost_matcher_shed_total[5m])) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Matchers are refusing requests; add one

      - alert: WaypostCrawlsFallingBehind
        expr: min_over_time(max(waypost_crawls_waiting)[30m:1m]) > 100
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: Due crawls keep waiting for a worker; add a crawler

      - alert: WaypostHostedServiceUnreadable
        expr: max(waypost_sources{kind="hosted", state="failing"}) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: A hosted service cannot be read, so its last good cards are served

      - alert: WaypostServiceDown
        expr: >-
          (max by (service, owner) (waypost_service_up) == 0)
          * on (service, owner) group_left (contact)
          topk by (service, owner) (1, max by (service, owner, contact) (waypost_service_info))
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: The service {{ $labels.service }} does not answer its probes

      - alert: WaypostServiceCallsFailing
        expr: >-
          (
            sum by (service, owner) (rate(waypost_calls_total{outcome=~"failed|unreachable"}[5m]))
            / sum by (service, owner) (rate(waypost_calls_total{outcome!~"refused|cancelled"}[5m]))
            > 0.1
          )
          * on (service, owner) group_left (contact)
          topk by (service, owner) (1, max by (service, owner, contact) (waypost_service_info))
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: More than 10% of the calls to {{ $labels.service }} get a 5xx or no answer

      - alert: WaypostUsageDropped
        expr: sum(increase(waypost_usage_dropped_calls_total[15m])) > 0
        labels: { severity: warning }
        annotations:
          summary: Calls are missing from usage, since the store has not taken their sums

      - alert: WaypostSourcesFailing
        expr: >-
          max(waypost_sources{kind="external", state="failing"})
          / sum(max by (state) (waypost_sources{kind="external"})) > 0.5
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: Most external sources fail; check the crawlers' way out

      - alert: WaypostRemovalHeld
        expr: max(waypost_sources{state="held"}) > 0
        for: 1h
        labels: { severity: info }
        annotations:
          summary: A mass removal is held, and takes effect when the hold ends

      - alert: WaypostWebhooksFailing
        expr: sum(increase(waypost_webhook_deliveries_total{outcome="failed"}[1h])) > 5
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: Webhook deliveries keep failing
