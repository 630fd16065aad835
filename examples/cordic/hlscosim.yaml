# With -D PLANTED_BUG=1 the CORDIC turns the wrong way.
version: 1
sources: [cordic.cpp]
top: cordic
reference: [cordic_reference.cpp]
tolerance: 1.5
ports:
  n: {range: 1..16}
  in: {depth: n}
