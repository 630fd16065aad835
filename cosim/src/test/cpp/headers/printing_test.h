// The expected texts are what AMD's open-source headers print.
#pragma once

#include <ap_fixed.h>

#include "check.h"

template <class Value>
std::string printed(const Value& x, int precision = 6, int width = 0) {
  std::ostringstream out;
  out << std::setprecision(precision) << std::setw(width) << x;
  return out.str();
}

inline void test_integer_text() {
  const ap_int<12> a = -171;
  const ap_uint<12> b = 171;
  CHECK(printed(a, 6, 8) == "    -171" && printed(a(7, 0)) == "85" && printed(a[0]) == "1");
  CHECK(printed(ap_uint<72>(-3)) == "4722366482869645213693" && printed(ap_int<8>(65)) == "65");
  CHECK(a.to_string() == "0b111101010101" && b.to_string() == "0b010101011" && b.to_string(8) == "0o253");
  CHECK(a.to_string(16) == "-0xab" && a.to_string(16, false) == "0xf55" && b.to_string(16) == "0x0ab");
  CHECK(ap_int<100>(-171).to_string(16) == "-0xAB" && ap_uint<100>(0x2de).to_string(16) == "0x02DE");
  CHECK(ap_uint<100>(0x2de).to_string(8) == "0o01336");
  CHECK(ap_uint<12>(0).to_string(16) == "0x0" && ap_uint<100>(0).to_string(16) == "0");
  std::cout << std::hex;
  CHECK(printed(b) == "0x0ab");
  std::cout << std::dec;
}

inline void test_fixed_text() {
  const ap_fixed<12, 5> x = -3.3;
  CHECK(x.to_string() == "0b111100.1011001" && x.to_string(8) == "-0o3.234" && x.to_string(16) == "-0x3.4ep0");
  CHECK(x.to_string(10) == "-3.3046875" && ap_fixed<8, -2>(0.1).to_string(16) == "0x0.198p0");
  CHECK(printed(x) == "-3.30469" && printed(x, 2) == "-3.3" && printed(x, 20) == "-3.3046875");
  CHECK(printed(x(3, 0)) == "0b01001" && printed(x, 2, 6) == "       -3.3");

  using wide = ap_fixed<64, 32>;
  CHECK(printed(wide(0)) == "0" && printed(wide(1000000000)) == "1000000000");
  CHECK(printed(wide(0.125), 2) == "0.13" && printed(wide(9.9999999)) == "10");
  CHECK(printed(wide(1234567)) == "1.23457e+06" && printed(wide(1234567.5)) == "1.23456e+06");
  CHECK(printed(wide(0.00012345678)) == "0.000123457" && printed(wide(0.000012345678)) == "1.23456e-05");
  CHECK(printed(wide(12.00002), 7) == "1.200002e+01");
}

inline void test_reading() {
  std::istringstream in("-12 0x1f 2.75 ff");
  ap_int<8> a = 0, b = 0;
  ap_uint<100> c = 0;
  ap_fixed<8, 4> x = 0;
  in >> a >> b >> x >> std::hex >> c;
  CHECK(a == -12 && b == 31 && x == 2.75 && c == 255);
}

inline void test_printing() {
  test_integer_text();
  test_fixed_text();
  test_reading();
}
