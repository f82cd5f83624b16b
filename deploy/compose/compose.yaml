# One machine: PostgreSQL, a ledger, a worker, the console and a notifier.
# ../README.md has the first steps.
name: run-ledger

x-confined: &confined
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-run-ledger: &run-ledger
  <<: *confined
  image: run-ledger:0.1.0
  pull_policy: never
  read_only: true
  tmpfs: [/tmp]

services:
  postgres:
    <<: *confined
    image: postgres:17
    user: postgres
    environment:
      POSTGRES_USER: run_ledger
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run ./setup.sh first}
    volumes: ["postgres:/var/lib/postgresql/data"]
    networks: [database]
    healthcheck:
      # Over TCP: while it sets itself up, a temporary server answers on the socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, run_ledger]
      interval: 2s
      start_period: 1m

  ledger:
    <<: *run-ledger
    build: {context: ../.., dockerfile: deploy/Dockerfile, target: ledger}
    command: [serve]
    environment:
      RUN_LEDGER_DB: postgresql://run_ledger:${POSTGRES_PASSWORD}@postgres:5432/run_ledger
      RUN_LEDGER_LISTEN: 0.0.0.0:7411
      RUN_LEDGER_METRICS: 127.0.0.1:7413
      RUN_LEDGER_TLS_CERT: /run/secrets/ledger.crt
      RUN_LEDGER_TLS_KEY: /run/secrets/ledger.key
    secrets: [ledger.crt, ledger.key]
    ports: ["127.0.0.1:7411:7411"]
    networks: [default, database]
    depends_on:
      postgres: {condition: service_healthy}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:7413/healthz')"]
      interval: 5s
      start_period: 5m
    stop_grace_period: 20s

  worker:
    <<: *run-ledger
    image: run-ledger-worker:0.1.0
    build: {context: ../.., dockerfile: deploy/Dockerfile, target: worker, args: {COMMIT: "${COMMIT:-}"}}
    command: [worker, /pipelines/pipelines.toml]
    environment:
      RUN_LEDGER_ADDRESS: ledger:7411
      RUN_LEDGER_TLS_CA: /run/secrets/ca.crt
      RUN_LEDGER_TOKEN: ${WORKER_TOKEN:-}
    secrets: [ca.crt]
    depends_on:
      ledger: {condition: service_healthy}
    # As long as your longest job, since a stopping worker finishes what it has.
    stop_grace_period: 1h

  console:
    <<: *run-ledger
    command: [web]
    environment:
      RUN_LEDGER_ADDRESS: ledger:7411
      RUN_LEDGER_TLS_CA: /run/secrets/ca.crt
      RUN_LEDGER_WEB_LISTEN: 0.0.0.0:7412
      RUN_LEDGER_WEB_TLS_CERT: /run/secrets/console.crt
      RUN_LEDGER_WEB_TLS_KEY: /run/secrets/console.key
    secrets: [ca.crt, console.crt, console.key]
    ports: ["127.0.0.1:7412:7412"]
    depends_on:
      ledger: {condition: service_healthy}

  notify:
    <<: *run-ledger
    # It starts once .env has COMPOSE_PROFILES=notify and NOTIFY_URLS.
    profiles: [notify]
    command: [notify]
    environment:
      RUN_LEDGER_ADDRESS: ledger:7411
      RUN_LEDGER_TLS_CA: /run/secrets/ca.crt
      RUN_LEDGER_TOKEN: ${NOTIFY_TOKEN:-}
      RUN_LEDGER_NOTIFY: ${NOTIFY_URLS:-}
      RUN_LEDGER_NOTIFY_STATE: /home/run-ledger/notify.json
    secrets: [ca.crt]
    # A new volume takes its owner from the image's folder, and the image's user owns only this one.
    volumes: ["notify:/home/run-ledger"]

networks:
  # Only the ledger reaches the database. Jobs cannot.
  database: {internal: true}

volumes:
  postgres:
  notify:

secrets:
  ca.crt: {file: certificates/ca.crt}
  ledger.crt: {file: certificates/ledger.crt}
  ledger.key: {file: certificates/ledger.key}
  console.crt: {file: certificates/console.crt}
  console.key: {file: certificates/console.key}
