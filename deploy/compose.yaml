# finswarm for a team: docs/team.md. Only finswarm's port is published, and by default only on loopback.
name: finswarm

services:
  finswarm:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    init: true
    restart: unless-stopped
    stop_grace_period: 45s  # a worker finishes its runs, or hands them back to the queue after 30 s
    ports:
      - ${FINSWARM_BIND:-127.0.0.1}:${FINSWARM_PORT:-2024}:2024
    environment:
      FINSWARM_TOKENS: ${FINSWARM_TOKENS:?Set it to NAME:TOKEN for each user, with commas between them}
      FINSWARM_POSTGRES: postgresql://finswarm:${DATABASE_PASSWORD:?Set it to letters and digits}@postgres:5432/finswarm
      FINSWARM_REDIS: redis://:${DATABASE_PASSWORD}@redis:6379/0
      FINSWARM_WORKERS: ${FINSWARM_WORKERS:-2}
      FINSWARM_HOSTS:
      FINSWARM_ORIGINS:
      FINSWARM_MODEL:
      FINSWARM_ALPHA_VANTAGE_KEY:
      FINSWARM_SEC_CONTACT:
      OPENAI_API_KEY:
      OPENAI_BASE_URL:
    volumes:
      - store:/data
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:2024/ok')"]
      start_period: 60s
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}

  postgres:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: finswarm
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP, since the server that first sets up the database listens only on a file.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, finswarm]
      interval: 3s
      retries: 20

  redis:
    image: redis:8
    restart: unless-stopped
    # It keeps nothing: a run that is lost from the queue is found again in Postgres.
    command: [redis-server, --save, "", --requirepass, "${DATABASE_PASSWORD}"]
    environment:
      REDISCLI_AUTH: ${DATABASE_PASSWORD}
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 3s
      retries: 20

volumes:
  store:
  postgres:
