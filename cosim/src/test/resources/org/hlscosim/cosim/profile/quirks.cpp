// A line that names a quirk prints another value under AMD's headers; the line after it is a near miss that does not.
#include <ap_fixed.h>

#include <cstdio>

template <class T>
T bits(int pattern) {
  T value;
  value.range() = pattern;
  return value;
}

void show(double value) { printf("%.17g\n", value); }

// clang-format off
int main() {
  typedef ap_fixed<8, 4, AP_TRN, AP_SAT_SYM> symmetric;
  show(ap_int<8>(-0.25).to_int());  // small-double
  show(ap_int<8>(-0.5).to_int());
  show(ap_fixed<4, 0>(-0.25).to_int());  // fraction-to-int
  show(ap_fixed<4, 1>(-0.25).to_int());
  show(ap_fixed<16, -1060>(5e-324).range(15, 0).to_int());  // subnormal
  show(ap_fixed<16, 1>(5e-324).range(15, 0).to_int());
  show(ap_uint<8>("1000000000000000000007").to_int());  // long-string
  show(ap_uint<8>("1007").to_int());
  show((ap_uint<2>(3) % ap_int<2>(-1)).to_int());  // mixed-divide
  show((ap_int<4>(-7) % ap_uint<2>(3)).to_int());
  show((ap_uint<7>(83) / ap_int<3>(-2)).to_int());  // mixed-divide
  show((ap_uint<7>(83) / ap_int<7>(-2)).to_int());
  show((ap_int<7>(-64) / ap_fixed<2, 1>(-0.5)).to_double());  // divide-min
  show((ap_int<7>(-63) / ap_fixed<2, 1>(-0.5)).to_double());
  show((~ap_ufixed<129, 0>(0) / ~ap_ufixed<65, 0>(0)).range(7, 0).to_int());  // long-divide
  show((~ap_uint<129>(0) / ap_uint<65>(7)).range(7, 0).to_int());
  show(ap_fixed<10, 4>(-8) == bits<symmetric>(0x80));  // sat-sym-compare
  show(bits<symmetric>(0x80) == ap_fixed<10, 4>(-8));
  show((ap_uint<65>(1) << 64).to_double());  // wide-to-float
  show((ap_uint<65>(1) << 63).to_double());
  show(ap_ufixed<1, 131>(1.4e39).to_float());  // float-range
  show(ap_ufixed<1, 131>(1.4e39).to_double());
  show(ap_int<7>(-1).xor_reduce());  // xor-reduce
  show(ap_int<8>(-1).xor_reduce());
  show(ap_fixed<2, 1, AP_RND>(ap_fixed<2, -1>(0.125)).to_double());
  fflush(stdout);
  show(ap_fixed<2, 1, AP_RND>(ap_fixed<2, -2>(0.0625)).to_double());  // round-abort
}
