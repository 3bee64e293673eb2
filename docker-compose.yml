# Set GEMFALL_DB_PASSWORD, in the environment or in a file named .env, and run: docker compose up --build
name: gemfall

services:
  server:
    build:
      context: .
      dockerfile: backend/Dockerfile
    ports:
      - "${GEMFALL_PORT:-8080}:8080"
    environment:
      SPRING_DATASOURCE_URL: jdbc:postgresql://database:5432/gemfall
      SPRING_DATASOURCE_USERNAME: gemfall
      SPRING_DATASOURCE_PASSWORD: ${GEMFALL_DB_PASSWORD:?choose a password for the database}
      # Left empty, one is generated into /data/admin-password.
      GEMFALL_ADMIN_PASSWORD: ${GEMFALL_ADMIN_PASSWORD:-}
    volumes:
      - server:/data
    depends_on:
      database:
        condition: service_healthy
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
