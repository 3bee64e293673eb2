# Set GEMFALL_DB_PASSWORD, in the environment or in a file named .env, and run one of:
#   docker compose up --build          one server
#   docker compose up --build proxy    two nodes behind nginx
name: gemfall

x-settings: &settings
  SPRING_DATASOURCE_URL: jdbc:postgresql://database:5432/gemfall
  SPRING_DATASOURCE_USERNAME: gemfall
  SPRING_DATASOURCE_PASSWORD: ${GEMFALL_DB_PASSWORD:?choose a password for the database}
  # Every day and before an upgrade, into /data/backups.
  GEMFALL_BACKUPS_AUTOMATIC: "true"
  # Left empty, one is generated into /data/admin-password.
  GEMFALL_ADMIN_PASSWORD: ${GEMFALL_ADMIN_PASSWORD:-}

x-server: &server
  build:
    context: .
    dockerfile: backend/Dockerfile
  volumes:
    - server:/data
  depends_on:
    database:
      condition: service_healthy
  restart: unless-stopped

services:
  server:
    <<: *server
    environment:
      <<: *settings
      # For a proxy on the host: see docs/operators/https.md.
      GEMFALL_TRUSTEDPROXIES: ${GEMFALL_TRUSTEDPROXIES:-127.0.0.0/8, ::1/128}
    ports:
      - "${GEMFALL_PORT:-8080}:8080"

  node-1: &node
    <<: *server
    profiles: [two-nodes]
    environment:
      <<: *settings
      # A node publishes no port, so only the proxy reaches it.
      GEMFALL_TRUSTEDPROXIES: 10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16

  node-2: *node

  proxy:
    image: nginx:stable
    profiles: [two-nodes]
    ports:
      - "${GEMFALL_PROXY_PORT:-8000}:8080"
    volumes:
      - ./backend/proxy.conf:/etc/nginx/conf.d/default.conf:ro
    depends_on:
      node-1: &healthy
        condition: service_healthy
        # nginx looks the nodes' addresses up only when it starts.
        restart: true
      node-2: *healthy
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_DB: gemfall
      POSTGRES_USER: gemfall
      POSTGRES_PASSWORD: ${GEMFALL_DB_PASSWORD:?choose a password for the database}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that the image starts to set itself up answers on the socket only.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=gemfall"]
      interval: 5s
      retries: 24
    restart: unless-stopped

volumes:
  server:
  database:
