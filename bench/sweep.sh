#!/usr/bin/env bash
# Times whole sweeps. Given the folder of AMD's ap headers, it also times one compile of the VMAC's twin on them.
set -euo pipefail
bench=$(dirname "$(readlink -f "$0")")
hlscosim=$bench/../hlscosim
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The least wall time and the least CPU time of three runs.
measure() {
  local label=$1 TIMEFORMAT='%R %U %S'
  shift
  for _ in 1 2 3; do
    { time "$@" >"$work/log" 2>&1; } 2>&1 || { cat "$work/log" >&2 && exit 1; }
  done | awk -v label="$label" '
    NR == 1 || $1 < wall { wall = $1 }
    NR == 1 || $2 + $3 < cpu { cpu = $2 + $3 }
    END { printf "%s\t%.2f s\t%.2f s of CPU\n", label, wall, cpu }'
}

"$hlscosim" --version
if (($# > 0)); then
  measure 'g++ -O2, one point' g++ -O2 -w -c -I"$1" "$bench/../kernels/src/main/cpp/vmac/vmac.cpp" -o "$work/vmac.o"
fi
vmac=("$hlscosim" sweep vmac -D DATA_BW=8..17 -D 'MEM_BW=8*DATA_BW' -D INT_BITS=2..6 --csv "$work/sweep.csv")
small=(-D 'Q_RND=0,1' -D 'O_SAT=0,1' --arg n_rows=4 --arg n_cols=4)
measure 'vmac, 1,000 points, 64x64' "${vmac[@]}" -D ACC_BW=21..40
measure 'vmac, 1,000 points, 64x64, reduced' "${vmac[@]}" -D ACC_BW=21..40 --arg reduce=true
measure 'vmac, 10,000 points, 64x64' "${vmac[@]}" -D ACC_BW=21..70 -D 'Q_RND=0,1' -D 'O_SAT=0,1'
measure 'gemm, 1,000 points, 64x64x64' "$hlscosim" sweep gemm -D 'ACC_T=ap_fixed<13..32,3..12,AP_RND,AP_SAT>' \
  -D 'A_T=ap_fixed<8..16:2,2>' --arg m=64 --arg n=64 --arg k=64 --csv "$work/sweep.csv"
HLSCOSIM_JAVA_OPTS=-Xmx256m measure 'vmac, 100,000 points, 4x4, 256 MB' "${vmac[@]}" -D ACC_BW=17..516 "${small[@]}"
