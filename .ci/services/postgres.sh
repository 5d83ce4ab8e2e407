# PostgreSQL with pgvector, for the LangChain vector store's test. Debian 12 has no pgvector.
postgres_dir=$(mktemp -d)
chmod 755 "$postgres_dir"
micromamba create -y -q -p "$postgres_dir/env" -c conda-forge postgresql pgvector
install -d -o nobody "$postgres_dir/run"
# The server refuses to run as root. It listens on a socket in its own folder, and on no port.
as_nobody="runuser -u nobody -- env -C $postgres_dir/run"
$as_nobody "$postgres_dir/env/bin/initdb" -D data -U postgres -A trust -E UTF8 --no-locale --no-sync >/dev/null
$as_nobody "$postgres_dir/env/bin/pg_ctl" -D data -l log -w -o "-c listen_addresses= -k $postgres_dir/run" start
on_exit "$as_nobody '$postgres_dir/env/bin/pg_ctl' -D data -m immediate stop; rm -rf '$postgres_dir'"
export POSTGRES_URL="postgresql://postgres@/postgres?host=$postgres_dir/run"
