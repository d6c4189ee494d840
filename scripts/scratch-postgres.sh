#!/usr/bin/env bash
# A throwaway PostgreSQL on loopback, from Debian's packages: scratch-postgres.sh start|crash|remove PORT
# `start` prints its URL. `crash` stops it with no clean shutdown, and keeps its data for the next `start`.
set -euo pipefail
action=$1 port=$2
folder=${TMPDIR:-/tmp}/beamdesk-postgres-$port
programs=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)

run() {
  if [ "$(id -u)" = 0 ]; then runuser -u postgres -- "$programs/$1" "${@:2}"; else "$programs/$1" "${@:2}"; fi
}

stop() {
  if run pg_ctl -D "$folder" -s status >/dev/null 2>&1; then run pg_ctl -D "$folder" -s -m immediate stop; fi
}

cd /
case $action in
  start)
    [ -d "$folder" ] || run initdb -D "$folder" -A trust -U postgres -E UTF8 --locale=C.UTF-8 --no-sync >/dev/null
    run pg_ctl -D "$folder" -s -w -l "$folder/log" -o "-p $port -h 127.0.0.1 -k ''" start </dev/null >/dev/null
    echo "postgres://postgres@127.0.0.1:$port/postgres"
    ;;
  crash) stop ;;
  remove) stop && rm -rf "$folder" ;;
  *) echo "Usage: $0 start|crash|remove PORT" >&2 && exit 2 ;;
esac
