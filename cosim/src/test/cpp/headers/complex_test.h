#pragma once

#include <ap_fixed.h>

#include <complex>

#include "printing_test.h"

inline void test_complex() {
  using part = ap_fixed<8, 4, AP_RND, AP_SAT>;
  using number = std::complex<part>;
  const number a(1.5, -0.3125), b(0.4375, 2);
  CHECK(sizeof a == 2 && std::is_trivially_copyable<number>::value);
  CHECK(a + b == number(1.9375, 1.6875) && a - b == number(1.0625, -2.3125) && conj(b) == number(0.4375, -2));
  // 1.28125 and 2.86328125, each rounded once.
  CHECK(a * b == number(1.3125, 2.875) && printed(a * b) == "(1.3125,2.875)");
  CHECK(b * part(5) == number(2.1875, 7.9375) && a / number(1, 1) == number(0.5625, -0.875));

  number z = part(2);
  CHECK(z == part(2) && part(2) == z && a != a.real());
  z = a;
  z = part(3);
  CHECK(z == number(3, 0));
  z.imag(1);
  z += std::complex<ap_fixed<16, 8>>(100, 0.03125);
  CHECK(z == number(7.9375, 1.0625));
  CHECK(std::complex<ap_int<4>>(a) * std::complex<ap_int<4>>(7, 1) == std::complex<ap_int<4>>(7, 1));
  CHECK(std::complex<ap_uint<4>>(3).imag() == 0 && number(std::complex<double>(0.1, 9)) == number(0.125, 7.9375));
}
