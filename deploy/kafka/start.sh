#!/usr/bin/env bash
# Runs one Apache Kafka broker on loopback, in KRaft mode, in the foreground. Needs Java 17 and Maven.
#
#   start.sh [PORT [FOLDER [PROPERTY=VALUE...]]]   port 9092 by default; without FOLDER, the data goes when it stops
#   start.sh --fetch                               only download the jars
set -euo pipefail

for program in java mvn; do
    command -v "$program" >/dev/null || { echo "$program is not on PATH: Kafka needs Java 17 and Maven" >&2; exit 1; }
done

pom="$(cd "$(dirname "$0")" && pwd)/pom.xml"
jars="${XDG_CACHE_HOME:-$HOME/.cache}/sentistream/kafka-$(cksum <"$pom" | cut -d' ' -f1)"
if [ ! -d "$jars" ]; then
    echo "Fetching Apache Kafka into $jars" >&2
    # Renamed when whole, so that a download that was cut short is never used.
    mvn --quiet --batch-mode --file "$pom" -DoutputDirectory="$jars.$$" \
        org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies >&2
    mv "$jars.$$" "$jars"
fi
[ "${1:-}" != --fetch ] || exit 0

port="${1:-9092}"
controller_port="${KAFKA_CONTROLLER_PORT:-$((port + 1))}"
folder="${2:-$(mktemp -d)}"
mkdir -p "$folder"
properties="$folder/server.properties"
{
    cat <<END
process.roles=broker,controller
node.id=1
controller.quorum.voters=1@127.0.0.1:$controller_port
controller.listener.names=CONTROLLER
listeners=PLAINTEXT://127.0.0.1:$port,CONTROLLER://127.0.0.1:$controller_port
log.dirs=$folder/data
offsets.topic.replication.factor=1
offsets.topic.num.partitions=2
transaction.state.log.replication.factor=1
transaction.state.log.min.isr=1
transaction.state.log.num.partitions=2
transaction.abort.timed.out.transaction.cleanup.interval.ms=1000
group.initial.rebalance.delay.ms=0
log.cleaner.dedupe.buffer.size=16777216
END
    # Of two lines for one property, the later wins.
    printf '%s\n' "${@:3}"
} >"$properties"

java=(java -Xmx"${KAFKA_HEAP:-512m}" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -cp "$jars/*"
    -Dorg.slf4j.simpleLogger.defaultLogLevel=warn)
if [ ! -f "$folder/data/meta.properties" ]; then
    "${java[@]}" kafka.tools.StorageTool format --cluster-id c2VudGlzdHJlYW0tbG9jYQ --config "$properties" >/dev/null
fi

echo "Starting Apache Kafka on 127.0.0.1:$port, with its data in $folder" >&2
[ -z "${2:-}" ] || exec "${java[@]}" kafka.Kafka "$properties"
"${java[@]}" kafka.Kafka "$properties" &
trap 'kill $! 2>/dev/null; wait; rm -rf "$folder"' EXIT
wait
