# The small site: one process on SQLite, behind Caddy. It needs SEVENS_URL in .env: see docs/operating/docker.md.
name: sevens

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      SEVENS_URL: ${SEVENS_URL:?}
      SEVENS_CDN: ${SEVENS_CDN:-}
      SEVENS_WEB: &web-process site:8000
    volumes: ["./Caddyfile.small:/etc/caddy/Caddyfile:ro", "certificates:/data"]
  site:
    build: { context: .., dockerfile: deploy/Dockerfile }
    restart: unless-stopped
    stop_grace_period: 20s
    # This name was once the large site's, whose operator must not be given an empty one. With that site's password
    # set, this is no boolean, so Compose prints it and touches nothing.
    init: "${POSTGRES_PASSWORD:+If your site is on PostgreSQL, add COMPOSE_FILE=compose.large.yaml to .env. If not, unset POSTGRES_PASSWORD. }true"
    ulimits: { nofile: 65536 }
    env_file: .env
    environment:
      SEVENS_DATA_DIR: /data
      SEVENS_WEB: *web-process
      # These are named so that one which is exported in the shell is passed on too.
      SEVENS_URL: ${SEVENS_URL:?}
      SECRET_KEY: ${SECRET_KEY:-}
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
    volumes: ["data:/data"]

networks:
  # Without IPv6 here, Docker relays every IPv6 visitor from one address of its own, and they share its limits.
  default: { enable_ipv6: true }

volumes:
  certificates:
  data:
