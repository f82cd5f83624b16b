#!/bin/sh
# Makes the certificates and the database's password. Run again, it renews the certificates only.
set -eu
cd "$(dirname "$0")"
umask 077

../certificates.sh certificates ledger ledger localhost 127.0.0.1
../certificates.sh certificates console localhost 127.0.0.1
# The containers' user must read these. On this machine, the folder keeps everyone else out.
chmod 700 certificates
chmod 644 certificates/ledger.key certificates/console.key

[ -e .env ] || echo "POSTGRES_PASSWORD=$(openssl rand -hex 32)" > .env
