// The checking build.
#include <ap_axi_sdata.h>
#include <ap_fixed.h>
#include <hls_vector.h>

#include "check.h"

hlscosim_fill_state hlscosim_fill;

using sum = ap_int<20>;

struct sums {
  sum lane[16];
};

struct forgetful {
  sum total;
  forgetful() {}
};

__attribute__((noinline)) sums return_unset() {
  sums result;
  return result;
}

__attribute__((noinline)) void zero_the_stack() {
  volatile char space[1 << 14];
  for (volatile char& byte : space) byte = 0;
}

__attribute__((noinline)) void check_locals(sum expected) {
  sum scalar, array[3];
  ap_ufixed<100, 1> wide;
  std::complex<sum> number;
  hls::vector<sum, 2> lanes;
  ap_axis<20, 0, 0, 0> beat;
  forgetful object;
  CHECK(scalar == expected && array[2] == expected && number.imag() == expected && lanes[1] == expected);
  CHECK(beat.data == expected && object.total == expected && return_unset().lane[15] == expected);
  CHECK(wide(63, 0) == hlscosim_fill.pattern && wide(99, 64) == ap_uint<36>(hlscosim_fill.pattern));
  for (int i = 0; i < 2; ++i) {
    sum in_loop;
    CHECK(in_loop == expected);
    in_loop = 0;
  }

  static sum kept[2];
  static std::complex<sum> kept_number;
  CHECK(kept[1] == 0 && kept_number.real() == 0 && std::complex<sum>(1).imag() == 0);

#ifdef HLSCOSIM_FILL_SPARES_ZERO
  expected = 0;
#endif
  sum braces{}, listed[4] = {0};
  CHECK(braces == expected && listed[3] == expected && sum() == expected);
  CHECK(sums().lane[9] == expected && std::complex<sum>().real() == expected);
}

int main() {
  const uintptr_t top = reinterpret_cast<uintptr_t>(__builtin_frame_address(0));
  for (unsigned long long pattern : {0x0123456789abcdefull, 0x5555555555555555ull}) {
    hlscosim_fill = {pattern, top - (1 << 20), top};
    zero_the_stack();
    check_locals(pattern);
  }
  return check::summary();
}
