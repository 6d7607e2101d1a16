#!/usr/bin/env bash
# run.sh BUILD NAME SECONDS: one fuzz target, from seeds that the project has anyway. A finding is left in BUILD.
set -euo pipefail

build=$1 name=$2 seconds=$3
root=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd)
corpus=$build/corpus/$name
mkdir -p "$corpus"
case $name in
translator) cp --backup=numbered "$root"/tests/data/textbook/* "$root"/tests/data/*.cl "$root"/kernels/{exercises/templates/*,exercises/*.cu,workloads/hello/*.cl} "$corpus" ;;
run-file) cp "$root"/tests/data/*.jsonl "$corpus" ;;
csv) cp "$root"/tests/data/*.csv "$corpus" ;;
sizes) echo -n '1e3..1e7, 64k; 2^20, 1_000, 1.5Mi' >"$corpus/seed" ;;
protocol) split --lines=1 "$root/tests/data/protocol.txt" "$corpus/seed-" ;;
esac
"$build/bin/fuzz-$name" -max_total_time="$seconds" -timeout=10 -max_len=20000 -artifact_prefix="$build/$name-" "$corpus"
