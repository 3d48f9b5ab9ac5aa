# promtool test rules infra/monitoring/alerts.test.yml
rule_files: [alerts.yml]

tests:
  - name: a role that has no process is named
    interval: 1m
    input_series:
      - { series: 'waypost_role_info{role="gateway"}', values: 1x10 }
      - { series: 'waypost_role_info{role="crawler"}', values: 1x10 }
    alert_rule_test:
      - alertname: WaypostRoleMissing
        eval_time: 5m
        exp_alerts:
          - exp_labels: { role: matcher, severity: critical }
            exp_annotations: { summary: No matcher is running }

  - name: a short outage is let pass, and a long one is not
    interval: 1m
    input_series:
      - { series: 'waypost_backend_up{backend="store"}', values: 1 0 1 1 0 0 0 0 }
    alert_rule_test:
      - { alertname: WaypostBackendUnreachable, eval_time: 3m }
      - alertname: WaypostBackendUnreachable
        eval_time: 7m
        exp_alerts:
          - exp_labels: { backend: store, severity: critical }
            exp_annotations: { summary: A process cannot reach the store }

  - name: a failing part is named, and an outage of Redis is left to its own alert
    interval: 1m
    input_series:
      - series: 'waypost_part_failing{instance="a", part="index", restart_cures="true"}'
        values: 1x10
      - series: 'waypost_part_failing{instance="a", part="queues", restart_cures="false"}'
        values: 1x10
    alert_rule_test:
      - alertname: WaypostPartFailing
        eval_time: 5m
        exp_alerts:
          - exp_labels: { instance: a, part: index, restart_cures: 'true', severity: critical }
            exp_annotations: { summary: The index of a cannot do its job; see waypost status }

  - name: errors of a proxied service are not Waypost's
    interval: 1m
    input_series:
      - series: 'waypost_http_requests_total{route="/agents/:name/mcp", status="502"}'
        values: 0+60x20
      - series: 'waypost_http_requests_total{route="/api/v1/route", status="200"}'
        values: 0+60x20
    alert_rule_test:
      - { alertname: WaypostServerErrors, eval_time: 15m }

  - name: sources that every crawler reports are counted once
    interval: 1m
    input_series:
      - { series: 'waypost_sources{instance="a", kind="external", state="failing"}', values: 6x60 }
      - { series: 'waypost_sources{instance="b", kind="external", state="failing"}', values: 6x60 }
      - { series: 'waypost_sources{instance="a", kind="external", state="ok"}', values: 4x60 }
      - { series: 'waypost_sources{instance="b", kind="external", state="ok"}', values: 4x60 }
    alert_rule_test:
      - alertname: WaypostSourcesFailing
        eval_time: 45m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: Most external sources fail; check the crawlers' way out }

  - name: a service's alerts name its owner and contact once, and ignore its callers' errors
    interval: 1m
    input_series:
      - { series: 'waypost_service_up{instance="a", service="pay", owner="hr"}', values: 0x20 }
      - { series: 'waypost_service_up{instance="b", service="pay", owner="hr"}', values: 0x20 }
      - series: 'waypost_service_info{instance="a", service="pay", owner="hr", contact="#hr"}'
        values: 1x20
      - series: 'waypost_service_info{instance="b", service="pay", owner="hr", contact="#hr"}'
        values: 1x20
      - { series: 'waypost_service_info{service="wiki", owner="it"}', values: 1x20 }
      - {
          series: 'waypost_calls_total{service="pay", owner="hr", outcome="failed"}',
          values: 0+6x20,
        }
      - {
          series: 'waypost_calls_total{service="wiki", owner="it", outcome="error"}',
          values: 0+6x20,
        }
    alert_rule_test:
      - alertname: WaypostServiceDown
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: warning, service: pay, owner: hr, contact: '#hr' }
            exp_annotations: { summary: The service pay does not answer its probes }
      - alertname: WaypostServiceCallsFailing
        eval_time: 18m
        exp_alerts:
          - exp_labels: { severity: warning, service: pay, owner: hr, contact: '#hr' }
            exp_annotations:
              summary: More than 10% of the calls to pay get a 5xx or no answer
