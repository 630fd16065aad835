// The layer with sums in double, which holds them exactly.
#include <algorithm>

#include "dense.h"

void dense(const activation_t x[INPUTS], const weight_t weights[OUTPUTS][INPUTS], const bias_t bias[OUTPUTS],
           activation_t y[OUTPUTS]) {
  for (int row = 0; row < OUTPUTS; ++row) {
    double sum = bias[row].to_double();
    for (int i = 0; i < INPUTS; ++i) sum += weights[row][i].to_double() * x[i].to_double();
    y[row] = ap_fixed<8, 3, AP_RND_CONV, AP_SAT>(std::max(sum, 0.0));
  }
}
