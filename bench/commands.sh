#!/usr/bin/env bash
# Times whole commands, from a cache of its own.
set -euo pipefail
bench=$(dirname "$(readlink -f "$0")")
hlscosim=$bench/../hlscosim
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The least wall time and the least CPU time of five runs.
measure() {
  local label=$1 TIMEFORMAT='%R %U %S'
  shift
  for _ in 1 2 3 4 5; do
    { time "$@" >"$work/log" 2>&1; } 2>&1 || { cat "$work/log" >&2 && exit 1; }
  done | awk -v label="$label" '
    NR == 1 || $1 < wall { wall = $1 }
    NR == 1 || $2 + $3 < cpu { cpu = $2 + $3 }
    END { printf "%s\t%.2f s\t%.2f s of CPU\n", label, wall, cpu }'
}

with_empty_cache() {
  HLSCOSIM_CACHE=$(mktemp -dp "$work") "$@"
}

after_an_edit() {
  echo "int edit_$RANDOM$RANDOM();" >>"$work/fir/fir.cpp"
  "$@"
}

export HLSCOSIM_CACHE=$work/cache
cp -R "$bench/../examples/fir" "$work"
"$hlscosim" --version
measure 'java -version' "${JAVA_HOME:+$JAVA_HOME/bin/}java" -version
measure 'calc' "$hlscosim" calc 'ap_fixed<8,3>(1.3) * 3'
measure 'verify vmac, empty cache' with_empty_cache "$hlscosim" verify vmac
for kernel in $("$hlscosim" describe | awk '/^  [a-z]/ { print $1 }'); do
  measure "verify $kernel, cached" "$hlscosim" verify "$kernel"
done
measure 'verify vmac, 1,000,000 cases of 4x4' "$hlscosim" verify vmac --cases 1000000 --arg n_rows=4 --arg n_cols=4
measure 'verify fir, cached' "$hlscosim" verify "$work/fir/hlscosim.yaml"
measure 'verify fir, after an edit' after_an_edit "$hlscosim" verify "$work/fir/hlscosim.yaml"
measure 'profile fir, cached' "$hlscosim" profile "$work/fir/hlscosim.yaml"
measure 'timing vmac' "$hlscosim" timing vmac

vmac=("$hlscosim" sweep vmac -D DATA_BW=8..17 -D 'MEM_BW=8*DATA_BW' -D INT_BITS=2..6 --csv "$work/sweep.csv")
small=(-D 'Q_RND=0,1' -D 'O_SAT=0,1' --arg n_rows=4 --arg n_cols=4)
measure 'sweep vmac, 1,000 points, 64x64' "${vmac[@]}" -D ACC_BW=21..40
measure 'sweep vmac, 1,000 points, 64x64, reduced' "${vmac[@]}" -D ACC_BW=21..40 --arg reduce=true
measure 'sweep vmac, 10,000 points, 64x64' "${vmac[@]}" -D ACC_BW=21..70 -D 'Q_RND=0,1' -D 'O_SAT=0,1'
measure 'sweep gemm, 1,000 points, 64x64x64' "$hlscosim" sweep gemm -D 'ACC_T=ap_fixed<13..32,3..12,AP_RND,AP_SAT>' \
  -D 'A_T=ap_fixed<8..16:2,2>' --arg m=64 --arg n=64 --arg k=64 --csv "$work/sweep.csv"
HLSCOSIM_JAVA_OPTS=-Xmx256m measure 'sweep vmac, 100,000 points, 4x4, 256 MB' "${vmac[@]}" -D ACC_BW=17..516 "${small[@]}"
