// Slices, bits and concatenations, against an array of bools.
#pragma once

#include <ap_fixed.h>

#include <vector>

#include "check.h"

inline int random_below(int limit) {
  static uint64_t state = 1;
  state = state * 6364136223846793005u + 1442695040888963407u;
  return int((state >> 33) % limit);
}

// Every bit of the object, the spare ones included.
template <class Type>
std::vector<char> object_bits(const Type& x) {
  std::vector<char> bits;
  for (size_t i = 0; i < 8 * sizeof x; ++i) bits.push_back(reinterpret_cast<const uint8_t*>(&x)[i / 8] >> i % 8 & 1);
  return bits;
}

template <class Type>
Type random_value() {
  Type x;
  for (int i = 0; i < Type::width; ++i) x[i] = random_below(2);
  return x;
}

template <class Target, class Source>
void check_slices() {
  bool reads_agree = true, writes_agree = true;
  for (int round = 0; round < 300; ++round) {
    Target target = random_value<Target>();
    const Source source = random_value<Source>();
    const int high = random_below(Target::width), low = random_below(Target::width), step = high < low ? -1 : 1;
    const std::vector<char> incoming = object_bits(source);
    std::vector<char> stored = object_bits(target), taken(stored.size());
    for (int i = 0; i <= (high - low) * step; ++i) {
      taken[i] = stored[low + i * step];
      stored[low + i * step] = i < Source::width ? incoming[i] : Source::sign_flag && incoming.back();
    }
    for (size_t i = Target::width; i < stored.size(); ++i) stored[i] = Target::sign_flag && stored[Target::width - 1];

    reads_agree &= object_bits(ap_uint<Target::width>(target(high, low))) == taken;
    reads_agree &= object_bits(ap_uint<8>(target(high, low))) == std::vector<char>(taken.begin(), taken.begin() + 8);
    target.range(high, low) = source;
    writes_agree &= object_bits(target) == stored;
  }
  CHECK(reads_agree);
  CHECK(writes_agree);
}

// No warning, and no trace of what the word held before.
template <class Word>
void check_filling_a_fresh_word(int lane_bits) {
  Word word;
  for (int low = 0; low < Word::width; low += lane_bits) word(low + lane_bits - 1, low) = -1;
  CHECK(word == Word(-1));
}

inline void test_slice_expressions() {
  ap_uint<16> word = 0xabcd;
  word(7, 0) = word(15, 8);
  CHECK(word == 0xabab && word(3, 0) == 0xb && word(3, 0).length() == 4 && word(1, 0).and_reduce());
  word(11, 4) = word(7, 0);
  word(3, 0) += ap_uint<4>(6);
  CHECK(word == 0xaab1);
  word[0] = word[1];
  word[1] = 2;
  CHECK(word == 0xaab2 && ~word[0] && word[1] + word[4] == 2);
  CHECK_TYPE(word(3, 0) + word(7, 4), ap_uint<17>);
  CHECK_TYPE(word(3, 0) << 2, ap_uint<16>);

  ap_uint<256> wide = 0;
  wide(199, 0) = ~wide(199, 0);
  CHECK(wide == ap_uint<200>(-1));

  ap_fixed<12, 4> x;
  x.range() = word(11, 0);
  CHECK(x == -5.3046875 && ap_fixed<12, 8>(x(3, 0)) == 2);
  CHECK_TYPE(x(3, 0) + 1, unsigned long long);
  word(7, 0) = x;
  CHECK(word(7, 0) == 0xfb);
  x(7, 0) = ap_fixed<8, 4>(1.5);
  CHECK(x.range() == 0xa18);
}

inline void test_concatenation() {
  ap_int<4> high = -6;
  ap_uint<8> low = 0x5c;
  CHECK((high, low) == 0xa5c && (high[3], low(3, 0), high) == 0x1ca && (high, low(3, 0)).length() == 8);
  CHECK((high, true) == 0x15 && (short(-1), high) == 0xffffa && ((high, low) >> 4) == 0xa5);
  CHECK_TYPE((high, low) + (low, high), ap_uint<13>);
  (high, low) = 0x123;
  CHECK(high == 1 && low == 0x23);
  (low(7, 4), high[3], low(3, 0)) = (low(3, 0), true, low(7, 4));
  CHECK(high == -7 && low == 0x32);
  const ap_uint<100> ones = -1;
  CHECK(ap_uint<208>((ones, low, ones))(111, 96) == 0xf32f);
}

inline void test_slices() {
  check_slices<ap_int<7>, ap_int<3>>();
  check_slices<ap_fixed<24, 3>, ap_uint<100>>();
  check_slices<ap_uint<64>, ap_int<20>>();
  check_slices<ap_int<65>, ap_uint<64>>();
  check_slices<ap_uint<128>, ap_int<70>>();
  check_slices<ap_int<500>, ap_int<16>>();
  check_slices<ap_ufixed<512, 3>, ap_uint<300>>();
  check_filling_a_fresh_word<ap_int<24>>(8);
  check_filling_a_fresh_word<ap_uint<96>>(12);
  test_slice_expressions();
  test_concatenation();

  ap_uint<8> byte = 0;
  const ap_fixed<8, 4> x = 0;
  CHECK_STOPS("assert", "range(8, 0) is outside bits 7..0 of its value", byte(8, 0) = 1);
  CHECK_STOPS("assert", "range(7, -2) is outside bits 7..0 of its value", x.range(7, -2));
  CHECK_STOPS("assert", "bit 8 is outside bits 7..0 of its value", byte[8] = 1);
  CHECK_STOPS("assert", "bit -1 is outside bits 7..0 of its value", x[-1]);
}
