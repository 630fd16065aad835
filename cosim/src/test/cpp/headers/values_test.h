// Layout, native operands, compound assignment and members: what the recorded expressions do not reach.
#pragma once

#include <ap_fixed.h>

#include "check.h"

template <class Type, size_t Size, size_t Alignment = Size>
void check_layout() {
  CHECK(sizeof(Type) == Size && alignof(Type) == Alignment);
  // This is what makes a copy one load and one store.
  CHECK(std::is_trivially_copyable<Type>::value);
}

inline void test_layout() {
  check_layout<ap_int<1>, 1>();
  check_layout<ap_uint<8>, 1>();
  check_layout<ap_int<9>, 2>();
  check_layout<ap_fixed<17, 3>, 4>();
  check_layout<ap_ufixed<33, 40>, 8>();
  check_layout<ap_uint<64>, 8>();
  check_layout<ap_int<65>, 16, 8>();
  check_layout<ap_uint<128>, 16, 8>();
  check_layout<ap_fixed<129, 1>, 24, 8>();
  check_layout<ap_uint<1000>, 128, 8>();
  CHECK(std::max(ap_fixed<12, 20>::width, ap_fixed<12, 20>::iwidth) == 20);
  CHECK(ap_int<3>::sign_flag && !ap_ufixed<3, 1>::sign_flag);
}

struct settings {
  static const unsigned taps = 5;  // never defined, as is usual
  enum { gain = 3 };
};

struct as_int {
  operator int() const { return -2; }
};

struct pixel : ap_uint<8> {
  pixel(int level) : ap_uint<8>(level) {}
};

inline void test_native_operands() {
  const ap_int<12> a = -171;
  const ap_fixed<16, 6> x = 1.5;
  CHECK(a * settings::taps == -855 && ap_uint<4>(settings::taps) == 5 && x * settings::gain == 4.5);
  CHECK_TYPE(a + settings::gain, ap_int<33>);
  CHECK_TYPE(a + 1u, ap_int<34>);
  CHECK_TYPE(a * 'c', ap_int<20>);
  CHECK_TYPE(a + true, ap_int<13>);
  CHECK_TYPE(x * 2LL, ap_fixed<80, 70>);
  CHECK_TYPE(a * 0.5f, float);
  CHECK_TYPE(1 << a, int);
  CHECK(a * 0.5 == -85.5 && 1.0 - a == 172 && a < -170.5 && x > 1.25 && 1.5 == x);
  CHECK(a + as_int() == -173 && ap_int<4>(as_int()) == -2);
  pixel level = 250;
  level += 10;
  CHECK(level + 1 == 5);

  const int table[] = {10, 20, 30};
  const ap_uint<2> index = 2;
  CHECK(table[index] == 30 && *(table + index) == 30);
  const ap_fixed<16, 6> negative = -2.75;
  CHECK(int(negative) == -2 && static_cast<unsigned char>(negative) == 254 && float(negative) == -2.75f);
  CHECK(bool(ap_fixed<8, 0>(0.25)) && !bool(ap_fixed<8, 0>(0)));
}

inline void test_compound_assignment() {
  ap_fixed<8, 4, AP_RND, AP_SAT> x = 7;
  CHECK((x += 3) == 7.9375);
  CHECK((x *= ap_fixed<4, 1>(0.5)) == 4);
  CHECK((x <<= 1) == -8);
  CHECK(--x == -8 && x++ == -8 && x == -7 && (x /= 2) == -3.5);
  ap_uint<4> n = 15;
  CHECK(++n == 0 && n-- == 0 && n == 15 && (n %= 4) == 3 && (n |= 8) == 11 && (n ^= 1) == 10 && (n >>= 1) == 5);
  CHECK((n *= ap_fixed<8, 4>(2.75)) == 10);
}

inline void test_members() {
  ap_uint<10> bits = 0x205;
  CHECK(bits.lrotate(2) == 0x016 && bits.rrotate(3) == 0x302 && bits.lrotate(0) == 0x302);
  bits.set(4);
  bits.clear(1);
  bits.invert(9);
  bits.set_bit(0, true);
  CHECK(bits == 0x111 && bits.test(8) && !bits.get_bit(9) && bits.length() == 10 && bits.nand_reduce());
  CHECK(ap_int<200>(-2).rrotate(1) == ap_int<200>(ap_uint<199>(-1)));

  ap_fixed<12, 4> x;
  x.V = -384;
  CHECK(x == -1.5 && ap_int<12>(x.V) == -384 && x.is_neg() && x.get_bit(-1) && x.lshift<2>() == -6);
  CHECK(x.to_ap_int_base() == -1 && x.setBits(0x180) == 1.5);

  volatile ap_uint<12> port = 5;
  const ap_uint<12> seen = port;
  port = seen + 1;
  bits = port;
  CHECK(bits == 6 && port.read() == 6);
}

inline void test_text_and_limits() {
  CHECK((ap_uint<96>("76543210fedcba9876543210", 16) >> 64) == 0x76543210);
  CHECK(ap_int<12>("0xff", 16) == 255 && ap_int<16>("0b11", 16) == 0xb11 && ap_int<8>("+012") == 12);
  CHECK(ap_fixed<12, 6>(".5") == 0.5 && ap_fixed<12, 6>("1.8", 16) == 1.5 && ap_fixed<12, 6>("1E1") == 10);
  using saturating = ap_fixed<8, 4, AP_TRN, AP_SAT>;
  CHECK(saturating("1e999999999999999999999") == 7.9375 && saturating("-1e-999999999999999999999") == -0.0625);
  CHECK(saturating(-std::numeric_limits<double>::infinity()) == -8);

  const ap_uint<16384> large = (ap_uint<16384>(1) << 16383) + 12345;
  const ap_uint<32768> square = large * large;
  CHECK(square / large == large && square % large == 0 && square.countLeadingZeros() == 1);
}

inline void test_value_stops() {
  const ap_int<8> zero = 0;
  CHECK_STOPS("assert", "division by zero", zero / zero);
  CHECK_STOPS("assert", "division by zero", ap_uint<300>(1) % zero);
  CHECK_STOPS("assert", "division by zero", ap_fixed<8, 4>(1) / zero);
  CHECK_STOPS("assert", "NaN has no value as an ap_int or ap_fixed", ap_fixed<8, 4>(nan("")).to_int());
  CHECK_STOPS("assert", "\"12x\" is not an integer in radix 10", ap_int<8>("12x").to_int());
  CHECK_STOPS("assert", "\"1.5e\" is not a number in radix 10", ap_fixed<8, 4>("1.5e").to_int());
  CHECK_STOPS("assert", "\"\" is not an integer in radix 10", ap_int<8>("").to_int());
  CHECK_STOPS("assert", "\"1\": radix 3 is not 2, 8, 10 or 16", ap_int<8>("1", 3).to_int());
  CHECK_STOPS("assert", "rotation by 8 is outside 0..7", ap_int<8>(1).lrotate(8));
}

inline void test_values() {
  test_layout();
  test_native_operands();
  test_compound_assignment();
  test_members();
  test_text_and_limits();
  test_value_stops();
}
