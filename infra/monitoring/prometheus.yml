# For the compose file's monitoring profile. Its DNS gives one address for each replica.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: waypost
    # A gateway shows its metrics to admins only.
    authorization: { credentials_file: /secrets/admin-token }
    dns_sd_configs:
      - { names: [gateway, crawler, matcher], type: A, port: 4280 }
