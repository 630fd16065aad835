// The filter as a textbook has it. A double holds each sum exactly, so the one cast is the only rounding.
#include "fir.h"

void fir(const sample_t* x, sample_t* y, int n) {
  static double history[TAPS];
  static int newest;

  for (int i = 0; i < n; ++i) {
    newest = (newest + 1) % TAPS;
    history[newest] = x[i].to_double();
    double sum = 0;
    for (int age = 0; age < TAPS; ++age) sum += TAP[age].to_double() * history[(newest + TAPS - age) % TAPS];
    y[i] = ap_fixed<16, 1, AP_RND, AP_SAT>(sum);
  }
}
