#include <ap_int.h>

static ap_int<9> steps[] = {3, 5};

ap_uint<4> counter(const ap_uint<2> codes[4], ap_uint<3> divisor) {
  static ap_uint<4> total;
  total += steps[0];
  return codes[0] / divisor + total;
}
