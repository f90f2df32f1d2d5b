# Two nodes, PostgreSQL and Caddy. In this folder:
#   printf 'KALAH_DOMAIN=kalah.example.org\nPOSTGRES_PASSWORD=%s\n' "$(openssl rand -hex 16)" >.env
#   docker compose -f compose.cluster.yaml up -d
name: kalah-cluster

x-node: &node
  image: kalah
  depends_on:
    postgres:
      condition: service_healthy
  environment:
    KALAH_DATABASE: postgresql://kalah@postgres/kalah
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to a new password for the database}
    KALAH_PUBLIC_URL: https://${KALAH_DOMAIN:?Set KALAH_DOMAIN to the name that points to this machine}
    # No port is published, so the only caller is Caddy, from one of Docker's private ranges.
    KALAH_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

services:
  node1:
    <<: *node
    pull_policy: build
    build:
      context: ..
      dockerfile: docker/Dockerfile

  node2:
    <<: *node
    # It runs the image that node1 builds.
    pull_policy: never

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: kalah
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the image opens only once its first set-up is over.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, kalah]
      interval: 2s
      retries: 30
    restart: unless-stopped

  caddy:
    image: caddy:2
    depends_on: [node1, node2]
    environment:
      KALAH_DOMAIN: ${KALAH_DOMAIN}
      KALAH_UPSTREAMS: node1:8080 node2:8080
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile.cluster:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  database:
  certificates:
