#include "fir.h"

typedef ap_fixed<28, 2> acc_t;
#if PLANTED_BUG
typedef ap_fixed<16, 1, AP_TRN, AP_SAT> result_t;
#else
typedef ap_fixed<16, 1, AP_RND, AP_SAT> result_t;
#endif

void fir(const sample_t* x, sample_t* y, int n) {
#pragma HLS INTERFACE mode = m_axi port = x
#pragma HLS INTERFACE mode = m_axi port = y
  static sample_t delay[TAPS];
#pragma HLS ARRAY_PARTITION variable = delay type = complete

  for (int i = 0; i < n; ++i) {
#pragma HLS PIPELINE II = 1
    for (int k = TAPS - 1; k > 0; --k) delay[k] = delay[k - 1];
    delay[0] = x[i];

    acc_t acc = 0;
    for (int k = 0; k < TAPS; ++k) acc += delay[k] * TAP[k];
    y[i] = result_t(acc);
  }
}
