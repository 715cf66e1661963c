# Postgres has no published port. To choose its password, set POSTGRES_PASSWORD (letters and digits,
# since it goes into a URL) before the first start. The server prints the link for its first account.
services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tikis
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-tikis}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's first start runs a temporary server on the socket alone.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "tikis"]
      interval: 2s
      timeout: 5s
      retries: 30

  tikis:
    build: .
    restart: unless-stopped
    environment:
      DATABASE_URL: postgres://tikis:${POSTGRES_PASSWORD:-tikis}@postgres/tikis
      # Where players reach the server. It goes into the links in mail and webhooks.
      TIKIS_PUBLIC_URL: ${TIKIS_PUBLIC_URL:-http://localhost:8080}
      # The port is published on loopback alone, so what arrives from Docker's networks is from
      # this machine: your reverse proxy.
      TIKIS_TRUSTED_PROXY: ${TIKIS_TRUSTED_PROXY:-172.16.0.0/12,192.168.0.0/16}
    ports:
      - "127.0.0.1:8080:8080"
    stop_grace_period: 20s
    depends_on:
      postgres:
        condition: service_healthy

volumes:
  postgres:
