#!/bin/sh
# Makes LABEL.crt and LABEL.key, good for a year, for some host names and IPv4 addresses.
# They come from the folder's own authority, ca.crt, which the first call makes.
set -eu

if [ $# -lt 3 ]; then
  echo "Usage: $0 FOLDER LABEL NAME..." >&2
  exit 2
fi
folder=$1 label=$2
shift 2

names=
for name in "$@"; do
  case $name in
    *[!0-9.]*) names="$names,DNS:$name" ;;
    *) names="$names,IP:$name" ;;
  esac
done

umask 077
mkdir -p "$folder"
cd "$folder"

# No configuration file: the system's would make every certificate an authority.
issue() {
  openssl req -config /dev/null -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc "$@"
}

[ -e ca.key ] || issue -days 3650 -subj "/CN=run-ledger authority" -keyout ca.key -out ca.crt \
  -addext basicConstraints=critical,CA:TRUE -addext keyUsage=critical,keyCertSign
issue -days 365 -subj "/CN=$label" -CA ca.crt -CAkey ca.key -keyout "$label.key" -out "$label.crt" \
  -addext basicConstraints=critical,CA:FALSE -addext extendedKeyUsage=serverAuth,clientAuth \
  -addext "subjectAltName=${names#,}"
chmod 644 ca.crt "$label.crt"
