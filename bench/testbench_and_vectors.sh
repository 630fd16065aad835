#!/usr/bin/env bash
# Times calls of the golden from C++, and vector files each way in a 256 MB heap. It needs 2.5 GB in TMPDIR.
set -euo pipefail
bench=$(dirname "$(readlink -f "$0")")
hlscosim=$bench/../hlscosim
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The least wall time of several runs, in microseconds.
fastest() {
  local runs=$1 best='' start took
  shift
  for ((; runs > 0; runs--)); do
    start=${EPOCHREALTIME//[.,]/}
    "$@" >"$work/log" 2>&1 || { cat "$work/log" >&2 && exit 1; }
    took=$((${EPOCHREALTIME//[.,]/} - start))
    [[ $best && $best -le $took ]] || best=$took
  done
  echo "$best"
}

read -ra flags <<<"$("$hlscosim" flags)"
g++ -O2 "$bench/cpp/golden_call.cpp" "${flags[@]}" -o "$work/golden_call"
java=$(fastest 10 "${JAVA_HOME:+$JAVA_HOME/bin/}java" -version)
first=$(fastest 10 "$work/golden_call" first)
printf 'first call, whole process\t%d ms\tjava -version %d ms\n' $((first / 1000)) $((java / 1000))
"$work/golden_call"

# Whole commands are timed: start-up, generation, the golden and the comparison count too.
vectors() {
  local label=$1 writing reading bytes
  shift
  writing=$(HLSCOSIM_JAVA_OPTS=-Xmx256m fastest 1 "$hlscosim" export vmac -o "$work/vectors.json" "$@")
  reading=$(HLSCOSIM_JAVA_OPTS=-Xmx256m fastest 1 "$hlscosim" replay "$work/vectors.json")
  bytes=$(stat -c %s "$work/vectors.json")
  printf '%s\t%d MB\texport %d MB/s\treplay %d MB/s\n' "$label" $((bytes / 1000000)) $((bytes / writing)) $((bytes / reading))
  rm "$work/vectors.json"
}

vectors '256x256 cases' --cases 1300 --arg n_rows=256 --arg n_cols=256
vectors 'default cases' --cases 50000
vectors '4x4 cases' --cases 300000 --arg n_rows=4 --arg n_cols=4
vectors '8-bit words' --cases 200 --arg n_rows=256 --arg n_cols=256 -D MEM_BW=8 -D DATA_BW=4 -D INT_BITS=2
