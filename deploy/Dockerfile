# From the repository's root:
#   docker build -f deploy/Dockerfile -t run-ledger:0.1.0 .
#   docker build -f deploy/Dockerfile -t run-ledger-worker:0.1.0 --target worker .

FROM python:3.11-slim-bookworm AS build
WORKDIR /src
COPY pyproject.toml README.md requirements.lock ./
COPY clients clients
COPY services services
# As a constraint, the lock pins every dependency and brings in none of the development tools.
RUN python -m venv /opt/run-ledger \
    && /opt/run-ledger/bin/pip install --quiet --no-cache-dir --constraint requirements.lock '.[holidays,kubernetes,notify]'

FROM python:3.11-slim-bookworm AS base
# git reads the commit of a checkout, and serves --git. A worker refuses a checkout without it.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates git tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --create-home run-ledger
COPY --from=build /opt/run-ledger /opt/run-ledger
ENV PATH=/opt/run-ledger/bin:$PATH
# A number, so that Kubernetes can tell that it is not root.
USER 10001
WORKDIR /home/run-ledger
# tini reaps what jobs leave behind, and passes SIGTERM to run-ledger alone, so running jobs can finish.
ENTRYPOINT ["tini", "--", "run-ledger"]

# Workers own their code. Put yours, and what it needs, in the place of the example.
FROM base AS worker
# For --git with an SSH address.
USER 0
RUN apt-get update \
    && apt-get install --yes --no-install-recommends openssh-client \
    && rm -rf /var/lib/apt/lists/*
USER 10001
# The recipes leave only /tmp writable.
ENV RUN_LEDGER_CHECKOUTS=/tmp/checkouts
# For code that is copied in without its .git: --build-arg COMMIT=$(git rev-parse HEAD)
ARG COMMIT=""
ENV RUN_LEDGER_CODE_VERSION=$COMMIT
COPY deploy/pipelines /pipelines
CMD ["worker", "/pipelines/pipelines.toml"]

FROM base AS ledger
CMD ["serve"]
