#include "dense.h"

// Sixteen products of up to 4, and a bias of up to 4, need 8 integer bits.
#if PLANTED_BUG
typedef ap_fixed<18, 6> acc_t;
#else
typedef ap_fixed<20, 8> acc_t;
#endif
typedef ap_fixed<8, 3, AP_RND_CONV, AP_SAT> result_t;

void dense(const activation_t x[INPUTS], const weight_t weights[OUTPUTS][INPUTS], const bias_t bias[OUTPUTS],
           activation_t y[OUTPUTS]) {
#pragma HLS ARRAY_PARTITION variable = x type = complete
#pragma HLS ARRAY_PARTITION variable = weights type = complete dim = 2
  for (int row = 0; row < OUTPUTS; ++row) {
#pragma HLS PIPELINE II = 1
    acc_t acc = bias[row];
    for (int i = 0; i < INPUTS; ++i) acc += weights[row][i] * x[i];
    if (acc < 0) acc = 0;
    y[row] = result_t(acc);
  }
}
