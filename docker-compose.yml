# Secrets have no defaults. Put them in a .env file beside this one: see docs/deployment.md.
name: wardlight

x-wardlight: &wardlight
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  environment:
    DATABASE_URL: postgres://wardlight:${POSTGRES_PASSWORD:?set it to the output of openssl rand -hex 32}@postgres:5432/wardlight
    EVENTSTORE_URL: esdb://eventstore:2113?tls=false
    REDIS_URL: redis://:${REDIS_PASSWORD:?set it to the output of openssl rand -hex 32}@redis:6379
    WARDLIGHT_SECRET: ${WARDLIGHT_SECRET:?set it to the output of openssl rand -hex 32, and keep a copy}
    WARDLIGHT_ENVIRONMENT: ${WARDLIGHT_ENVIRONMENT:-}
    PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-3000}}
    WARDLIGHT_PROXIES: ${WARDLIGHT_PROXIES:-}
    WARDLIGHT_MAX_CALLS: ${WARDLIGHT_MAX_CALLS:-}
    WARDLIGHT_FAILURES_PER_ADDRESS: ${WARDLIGHT_FAILURES_PER_ADDRESS:-}
    WARDLIGHT_PASSWORD_DAYS: ${WARDLIGHT_PASSWORD_DAYS:-}
    WARDLIGHT_PERSONAL_LOGIN_ENDS: ${WARDLIGHT_PERSONAL_LOGIN_ENDS:-}
    WARDLIGHT_USERNAME_DOMAIN: ${WARDLIGHT_USERNAME_DOMAIN:-}
    LOG_LEVEL: ${LOG_LEVEL:-}
    SMTP_URL: ${SMTP_URL:-}
    SMTP_OAUTH_URL: ${SMTP_OAUTH_URL:-}
    MAIL_FROM: ${MAIL_FROM:-}
    SMS_URL: ${SMS_URL:-}
    SMS_FROM: ${SMS_FROM:-}
    METRICS_TOKEN: ${METRICS_TOKEN:-}
  networks: [storage, outside]
  depends_on:
    eventstore: { condition: service_healthy }
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

x-storage: &storage
  restart: unless-stopped
  networks: [storage]

services:
  api:
    <<: *wardlight
    command: start --role api
    ports: ['127.0.0.1:${PORT:-3000}:3000']

  worker:
    <<: *wardlight
    command: start --role worker

  eventstore:
    <<: *storage
    image: docker.kurrent.io/kurrent-lts/kurrentdb:26.0.3
    environment:
      KURRENTDB_CLUSTER_SIZE: 1
      KURRENTDB_NODE_PORT: 2113
      # No TLS and no passwords, so it must stay on the internal network.
      KURRENTDB_INSECURE: 'true'
      KURRENTDB_RUN_PROJECTIONS: None
      KURRENTDB_TELEMETRY_OPTOUT: 'true'
    volumes: ['eventstore:/var/lib/kurrentdb']
    healthcheck:
      test: curl --fail http://localhost:2113/health/live
      interval: 5s
      retries: 24

  postgres:
    <<: *storage
    image: postgres:17.6-bookworm
    environment:
      POSTGRES_USER: wardlight
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    # Statements and error details can hold patients' names.
    command: postgres -c max_connections=200 -c log_min_error_statement=panic -c log_error_verbosity=terse
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username wardlight
      interval: 5s
      retries: 12

  redis:
    <<: *storage
    image: redis:7.4.6-bookworm
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?}
    command: redis-server --appendonly yes --maxmemory-policy noeviction --requirepass ${REDIS_PASSWORD:?}
    volumes: ['redis:/data']
    healthcheck:
      test: redis-cli ping | grep PONG
      interval: 5s
      retries: 12

networks:
  storage: { internal: true }
  outside:

volumes:
  eventstore:
  postgres:
  redis:
