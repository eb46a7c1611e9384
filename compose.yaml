# Svod in production shape. The three secrets come from a .env file beside this one: see docs/operations.md.
name: svod

x-svod: &svod
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 40s

x-bus-and-store: &bus-and-store
  NATS_URL: nats://nats:4222
  S3_ENDPOINT: http://s3:8333
  S3_BUCKET: svod
  AWS_ACCESS_KEY_ID: svod
  AWS_SECRET_ACCESS_KEY: ${S3_SECRET_KEY:?Set S3_SECRET_KEY in .env}

services:
  svod:
    <<: *svod
    ports: ["127.0.0.1:7410:7410"]
    environment:
      <<: *bus-and-store
      DATABASE_URL: postgres://svod:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/svod
      SVOD_SECRET_KEY: ${SVOD_SECRET_KEY:?Set SVOD_SECRET_KEY in .env}
      SVOD_RECOGNIZER: external
    depends_on:
      postgres: { condition: service_healthy }
      nats: { condition: service_started }
      s3: { condition: service_started }
    healthcheck:
      test: ["CMD", "node", "-e", "fetch('http://127.0.0.1:7410/health/ready').then((r) => process.exit(r.ok ? 0 : 1))"]

  recognizer:
    <<: *svod
    command: recognizer
    environment: *bus-and-store
    deploy: { replicas: 2 }
    depends_on: [nats, s3]

  postgres:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: svod
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=svod"]
      interval: 2s
      retries: 30

  nats:
    image: nats:2
    restart: unless-stopped

  s3:
    image: chrislusf/seaweedfs:4.48
    restart: unless-stopped
    command: mini -dir=/data -bucket=svod -admin.ui=false
    environment:
      AWS_ACCESS_KEY_ID: svod
      AWS_SECRET_ACCESS_KEY: ${S3_SECRET_KEY}
    volumes: ["s3:/data"]

volumes:
  postgres:
  s3:
