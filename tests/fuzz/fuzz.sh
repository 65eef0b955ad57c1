#!/usr/bin/env bash
# fuzz.sh SECONDS: builds the fuzz targets and runs them side by side. Corpora and findings stay in build/fuzz.
set -euo pipefail

seconds=$1
cd "$(dirname "$0")/../.."
tests=$PWD/tests
compiler=$(command -v clang++-16 || command -v clang++)
cmake -S tests/fuzz -B build/fuzz -G Ninja -DCMAKE_CXX_COMPILER="$compiler" >&2
cmake --build build/fuzz >&2
cd build/fuzz

mkdir -p corpus/{record,board,code,backup}
for target in record code backup; do
    cp "$tests/fixtures/$target"-* "corpus/$target"
done
for golden in "$tests"/contract/golden/*.json; do
    sed -n 's/.*"record": "\([^"]*\)".*/\1/p' "$golden" | base64 --decode >"corpus/record/$(basename "$golden" .json)"
done
while read -r id _ board; do
    printf '%s' "$board" >"corpus/board/$id"
done < <(grep '^[a-z]' "$tests/../games/connect/puzzles/levels.txt")

declare -A runs
for target in record board code backup; do
    "./fuzz_$target" "corpus/$target" -max_total_time="$seconds" -max_len=8192 -timeout=60 \
        -artifact_prefix="$target-" >"$target.log" 2>&1 &
    runs[$target]=$!
done

status=0
for target in "${!runs[@]}"; do
    if wait "${runs[$target]}"; then
        echo "$target: $(tail -n 1 "$target.log")"
    else
        tail -n 40 "$target.log"
        echo "$target: failed; the input is in build/fuzz"
        status=1
    fi
done
exit "$status"
