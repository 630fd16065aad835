#!/usr/bin/env bash
# Times `verify --rtl` on examples/rtl against a bare C++ Verilator testbench, in CPU time of all processes.
set -euo pipefail
bench=$(dirname "$(readlink -f "$0")")
example=$bench/../examples/rtl
hlscosim=${HLSCOSIM:-$bench/../hlscosim}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
words=50000
few=4
many=404

# The least CPU time of three runs, in milliseconds.
fastest() {
  local best='' took user system TIMEFORMAT='%3U %3S'
  for _ in 1 2 3; do
    { time "$@" >"$work/log" 2>&1; } 2>"$work/time" || { cat "$work/log" >&2 && exit 1; }
    read -r user system <"$work/time"
    took=$((10#${user//[.,]/} + 10#${system//[.,]/}))
    [[ $best && $best -le $took ]] || best=$took
  done
  echo "$best"
}

bare() { "$work/Vscale" "$1" $words; }

ours() {
  "$hlscosim" verify "$example/scale.cpp" --rtl "$example/verilog" --depth x=n --depth y=n --arg n=$words \
    --stalls 0 --threads 1 --cases "$1"
}

verilator --cc --exe --build -Wno-fatal -Wno-lint -Wno-SYMRSVDWORD --no-timing --x-assign 0 --x-initial 0 -MAKEFLAGS OPT_FAST=-O2 \
  --Mdir "$work" --top-module scale "$example"/verilog/*.v "$bench/cpp/bare_rtl.cpp" >"$work/log"
calls=$((many - few))
bare_cycles=$(bare $calls)
our_cycles=$(($(ours $few | sed -n 's/^  cycles .*mean //p') * calls))
bare_time=$(($(fastest bare $many) - $(fastest bare $few)))
start_up=$(fastest ours $few)
our_time=$(($(fastest ours $many) - start_up))
printf 'bare testbench\t%d ns a cycle\n' $((bare_time * 1000000 / bare_cycles))
printf 'verify --rtl\t%d ns a cycle\t%d ms for %d calls\n' $((our_time * 1000000 / our_cycles)) "$start_up" $few
