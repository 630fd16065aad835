# With -D PLANTED_BUG=1 the accumulator is two integer bits short, and wraps on large sums.
version: 1
sources: [dense.cpp]
top: dense
reference: [dense_reference.cpp]
