# With -D PLANTED_BUG=1 the filter truncates its result, where it should round.
version: 1
sources: [fir.cpp]
top: fir
reference: [fir_reference.cpp]
ports:
  n: {range: 1..32}
  x: {depth: n}
  y: {depth: n}
