# OpenSearch, for the elasticsearch preset's test.
opensearch_dir=$(mktemp -d)
micromamba create -y -q --always-copy -p "$opensearch_dir/env" -c conda-forge opensearch
opensearch_home="$opensearch_dir/env/libexec/opensearch"
mkdir -p "$opensearch_home/plugins"
# The server refuses to run as root. It picks free ports, and writes them to logs/http.ports.
chmod 755 "$opensearch_dir"
chown -R nobody "$opensearch_home"
setpriv --reuid nobody --regid nogroup --clear-groups env -C "$opensearch_home" \
  OPENSEARCH_JAVA_HOME="$opensearch_dir/env/lib/jvm" OPENSEARCH_JAVA_OPTS="-Xms512m -Xmx512m -XX:TieredStopAtLevel=1" \
  bin/opensearch -Ediscovery.type=single-node -Enetwork.host=127.0.0.1 -Ehttp.port=0 -Etransport.port=0 \
  -Enode.portsfile=true -Ecluster.routing.allocation.disk.threshold_enabled=false >"$opensearch_dir/log" 2>&1 &
opensearch_pid=$!
on_exit "kill $opensearch_pid; wait $opensearch_pid; rm -rf '$opensearch_dir'"
for _ in $(seq 300); do
  if [ -s "$opensearch_home/logs/http.ports" ] || ! kill -0 "$opensearch_pid"; then break; fi
  sleep 1
done
[ -s "$opensearch_home/logs/http.ports" ] || { cat "$opensearch_dir/log"; false; }
OPENSEARCH_URL="http://$(head -n 1 "$opensearch_home/logs/http.ports")"
export OPENSEARCH_URL
