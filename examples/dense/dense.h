// A quantized dense layer: y = relu(weights x + bias), rounded and saturated to 8 bits.
#ifndef DENSE_H
#define DENSE_H

#include <ap_fixed.h>

const int INPUTS = 16;
const int OUTPUTS = 8;

typedef ap_fixed<8, 3> activation_t;
typedef ap_fixed<8, 1> weight_t;
typedef ap_fixed<12, 3> bias_t;

void dense(const activation_t x[INPUTS], const weight_t weights[OUTPUTS][INPUTS], const bias_t bias[OUTPUTS],
           activation_t y[OUTPUTS]);

#endif
