// An 8-tap low-pass filter. It takes a block of samples a call, and remembers the last few for the next call.
#ifndef FIR_H
#define FIR_H

#include <ap_fixed.h>

const int TAPS = 8;

typedef ap_fixed<16, 1> sample_t;
typedef ap_fixed<12, 1> tap_t;

const tap_t TAP[TAPS] = {0.1455078125,  0.41357421875,  0.47119140625, 0.1806640625,
                         -0.1162109375, -0.12744140625, 0.00927734375, 0.04833984375};

void fir(const sample_t* x, sample_t* y, int n);

#endif
