# The large site. It needs SEVENS_URL, SECRET_KEY and POSTGRES_PASSWORD in .env: see docs/operating/docker.md.
name: sevens

x-site: &site
  build: { context: .., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  stop_grace_period: 20s
  env_file: .env
  environment:
    DATABASE_URL: postgres://sevens@postgres/sevens
    PGPASSWORD: ${POSTGRES_PASSWORD:?}
    REDIS_URL: redis://redis:6379/0
    SEVENS_WEB: &web-processes web-1:8000 web-2:8000
    # These are named so that one which is exported in the shell is passed on too.
    SECRET_KEY: ${SECRET_KEY:?}
    SEVENS_URL: ${SEVENS_URL:?}
    SEVENS_ACCESS: ${SEVENS_ACCESS:-}
    SEVENS_CDN: ${SEVENS_CDN:-}
    SEVENS_CONTACT: ${SEVENS_CONTACT:-}
    SEVENS_DEBUG: ${SEVENS_DEBUG:-}
    SEVENS_NAME: ${SEVENS_NAME:-}
    SEVENS_PROXIES: ${SEVENS_PROXIES:-}
    SEVENS_PUSH_ORIGINS: ${SEVENS_PUSH_ORIGINS:-}
    SEVENS_TIME_ZONE: ${SEVENS_TIME_ZONE:-}
    EMAIL_URL: ${EMAIL_URL:-}
    EMAIL_FROM: ${EMAIL_FROM:-}
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_started }

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      SEVENS_URL: ${SEVENS_URL:?}
      SEVENS_CDN: ${SEVENS_CDN:-}
      SEVENS_WEB: *web-processes
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
  web-1: &web
    <<: *site
    command: serve --host 0.0.0.0 --metrics 0.0.0.0:9100
    ulimits: { nofile: 65536 }
  web-2: *web
  worker:
    <<: *site
    command: worker --metrics 0.0.0.0:9100
    healthcheck: { disable: true } # The image's asks for a page.
  migrate:
    <<: *site
    command: migrate
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment: { POSTGRES_USER: sevens, POSTGRES_PASSWORD: "${POSTGRES_PASSWORD:?}" }
    healthcheck: { test: pg_isready -h 127.0.0.1 -U sevens, interval: 2s, retries: 30 }
    volumes: ["database:/var/lib/postgresql/data"]
  redis:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--save", ""]

networks:
  # Without IPv6 here, Docker relays every IPv6 visitor from one address of its own, and they share its limits.
  default: { enable_ipv6: true }

volumes:
  certificates:
  database:
