# Beamdesk on PostgreSQL. Put POSTGRES_PASSWORD and APP_SECRET in .env first: see docs/running.md.
services:
  beamdesk:
    build: .
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    depends_on:
      postgres:
        condition: service_healthy
    ports:
      - '${HOST:-127.0.0.1}:${PORT:-3000}:3000'
    env_file:
      - path: .env
        required: false
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      DATA_DIR: /data
      DATABASE_URL: postgres://beamdesk@postgres/beamdesk
      # Apart from the URL, so that it may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
      APP_SECRET: ${APP_SECRET:?Set APP_SECRET in .env, to 32 or more random characters}
      BACKUP_KEEP: ${BACKUP_KEEP:-7}
    volumes:
      - data:/data

  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: beamdesk
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ['CMD', 'pg_isready', '--host=127.0.0.1', '--username=beamdesk']
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
