# The demo as a cluster:   docker compose up
# Your own services:       WAYPOST_CONFIG=./waypost.yaml docker compose up
# With dashboards:         docker compose --profile monitoring up
name: waypost

x-image: &image
  build: { context: ., dockerfile: infra/Dockerfile }
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

x-environment: &environment
  WAYPOST_DATABASE_URL: postgres://waypost:${POSTGRES_PASSWORD:-waypost}@postgres/waypost
  WAYPOST_REDIS_URL: redis://redis
  WAYPOST_SECRET_KEY_FILE: /secrets/secret-key

x-role: &role
  <<: *image
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  tmpfs: [/tmp]
  # So that waypost.yaml can name services that run on this machine.
  extra_hosts: ['host.docker.internal:host-gateway']
  env_file: [{ path: .env, required: false }]
  environment: *environment
  volumes: ['secrets:/secrets:ro']
  healthcheck:
    test:
      - CMD
      - node
      - -e
      - fetch('http://127.0.0.1:4280/readyz').then(({ ok }) => process.exit(Number(!ok)))
    interval: 10s
    timeout: 5s
    start_period: 60s
  depends_on:
    secrets: { condition: service_completed_successfully }
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  gateway:
    <<: *role
    entrypoint: [sh, -c]
    command:
      - |
        [ -n "$$WAYPOST_CONFIG" ] || exec waypost demo --cluster gateway --host 0.0.0.0 --public-url "$$DEMO_URL"
        config=/config/own
        [ ! -d $$config ] || config=$$config/waypost.yaml
        exec waypost serve --roles gateway --host 0.0.0.0 --watch --config $$config
    environment:
      <<: *environment
      WAYPOST_ADMIN_TOKEN_FILE: /secrets/admin-token
      WAYPOST_CONFIG: ${WAYPOST_CONFIG:-}
      DEMO_URL: http://127.0.0.1:${WAYPOST_PORT:-4280}
    ports: ['127.0.0.1:${WAYPOST_PORT:-4280}:4280']
    volumes:
      - secrets:/secrets:ro
      - type: bind
        # The demo reads no file, but a mount needs a source.
        source: ${WAYPOST_CONFIG:-./.env.example}
        target: /config/own
        read_only: true
        bind: { create_host_path: false }

  crawler:
    <<: *role
    command: [serve, --roles, crawler, --host, 0.0.0.0]
    deploy: { replicas: 2 }

  matcher:
    <<: *role
    command: [serve, --roles, matcher, --host, 0.0.0.0]
    environment:
      <<: *environment
      WAYPOST_MODEL: ${WAYPOST_MODEL:-}
    volumes: ['secrets:/secrets:ro', 'models:/cache']

  # Keeps the two secrets in a volume: as given, or else made once. So there is no default to guess.
  secrets:
    <<: *image
    entrypoint: [sh, -ec]
    command:
      - |
        keep() {
          if [ -n "$$2" ]; then echo "$$2" > "$$1"; fi
          [ -s "$$1" ] || node -p 'crypto.randomBytes(32).toString("hex")' > "$$1"
        }
        keep /secrets/admin-token "$$WAYPOST_ADMIN_TOKEN"
        keep /secrets/secret-key "$$WAYPOST_SECRET_KEY"
    environment:
      WAYPOST_ADMIN_TOKEN: ${WAYPOST_ADMIN_TOKEN:-}
      WAYPOST_SECRET_KEY: ${WAYPOST_SECRET_KEY:-}
    healthcheck: { disable: true }
    volumes: ['secrets:/secrets']

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: waypost
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-waypost}
    # The demo has a volume of its own, so that running it never touches your data.
    volumes: ['postgres${WAYPOST_CONFIG:+-own}:/var/lib/postgresql/data']
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, waypost]
      interval: 2s
      retries: 30

  # It only carries work, so it saves nothing.
  redis:
    image: redis:8-alpine
    restart: unless-stopped
    command: [redis-server, --maxmemory-policy, noeviction, --save, '']
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

  prometheus:
    profiles: [monitoring]
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    volumes:
      - ./infra/monitoring:/etc/prometheus:ro
      - secrets:/secrets:ro
      - prometheus:/prometheus
    depends_on:
      secrets: { condition: service_completed_successfully }

  grafana:
    profiles: [monitoring]
    image: grafana/grafana:12.1.0
    restart: unless-stopped
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: 'true'
      GF_AUTH_BASIC_ENABLED: 'false'
      GF_AUTH_DISABLE_LOGIN_FORM: 'true'
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboard.json
    ports: ['127.0.0.1:3000:3000']
    volumes:
      - ./infra/monitoring/grafana-datasource.yml:/etc/grafana/provisioning/datasources/waypost.yml:ro
      - ./infra/monitoring/dashboard.json:/etc/grafana/dashboard.json:ro

volumes:
  postgres:
  postgres-own:
  secrets:
  models:
  prometheus:
