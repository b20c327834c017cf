# shellcheck shell=bash
# Sourced by scripts that need a throw-away PostgreSQL cluster on loopback, with its default settings (fsync is on).

postgres_bin() {
  pg_config --bindir 2>/dev/null | while read -r dir; do [ -x "$dir/initdb" ] && echo "$dir"; done | grep . ||
    find /usr/lib/postgresql -name initdb -printf '%h\n' 2>/dev/null | sort -V | tail -n 1 | grep .
}

# PostgreSQL refuses to run as root.
as_postgres() {
  if [ "$(id -u)" -eq 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi
}

free_port() {
  local port
  for port in $(shuf -i 20000-29999 -n 50); do
    if ! (echo >"/dev/tcp/127.0.0.1/$port") 2>/dev/null; then
      echo "$port"
      return
    fi
  done
  return 1
}

# Sets GRIDHALL_TEST_POSTGRES_URL, and the variables that psql and pgbench read. POSTGRES_OPTIONS may change settings.
start_postgres() {
  PATH="$(postgres_bin):$PATH"
  POSTGRES_DIR=$(mktemp -d)
  if [ "$(id -u)" -eq 0 ]; then chown postgres "$POSTGRES_DIR"; fi
  PGPORT=$(free_port)
  export PATH PGPORT PGHOST=127.0.0.1 PGUSER=gridhall PGDATABASE=postgres
  export GRIDHALL_TEST_POSTGRES_URL="jdbc:postgresql://$PGHOST:$PGPORT/$PGDATABASE?user=$PGUSER"
  as_postgres initdb --auth=trust --encoding=UTF8 --locale=C --username="$PGUSER" "$POSTGRES_DIR" >/dev/null
  as_postgres pg_ctl start --silent --wait --pgdata="$POSTGRES_DIR" --log="$POSTGRES_DIR/log" \
    --options="-p $PGPORT -k $POSTGRES_DIR -c listen_addresses=$PGHOST ${POSTGRES_OPTIONS:-}"
}

stop_postgres() {
  if [ -n "${POSTGRES_DIR:-}" ]; then
    as_postgres pg_ctl stop --silent --mode=immediate --pgdata="$POSTGRES_DIR" || true
    rm -rf "$POSTGRES_DIR"
  fi
}
