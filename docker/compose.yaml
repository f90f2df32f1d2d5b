# In this folder: echo KALAH_DOMAIN=kalah.example.org >.env && docker compose up -d
name: kalah

services:
  kalah:
    image: kalah
    pull_policy: build
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      KALAH_PUBLIC_URL: https://${KALAH_DOMAIN:?Set KALAH_DOMAIN to the name that points to this machine}
      # No port is published, so the only caller is Caddy, from one of Docker's private ranges.
      KALAH_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - data:/data
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

  caddy:
    image: caddy:2
    depends_on: [kalah]
    environment:
      KALAH_DOMAIN: ${KALAH_DOMAIN}
      KALAH_UPSTREAM: kalah:8080
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ../deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  data:
  certificates:
