// Each comment gives the rows of its line: kind, type, stores, wraps, saturations, roundings and integer bits needed.
#include <ap_fixed.h>

#include <complex>
#include <numeric>

// clang-format off
typedef ap_fixed<8, 4> narrow;
struct pair { ap_int<6> a; };

template <class Result>
Result twice(ap_int<8> x) {
  return x * 2;  // store ap_int<7> 1 1 0 0 9; store ap_int<12> 1 0 0 0 9
}

int main(int count, char**) {
  ap_int<8> hundred = 100;  // store ap_int<8> 1 0 0 0 8
  twice<ap_int<7>>(hundred);
  twice<ap_int<12>>(hundred);
  narrow sum = 0, step = 3.03;  // store ap_fixed<8,4> 2 0 0 1 3
  for (int i = 0; i < 40; ++i) {
    const ap_fixed<12, 8> next = sum + step;  // store ap_fixed<12,8> 40 0 0 0 5
    sum = next;  // store ap_fixed<8,4> 40 8 0 0 8
  }
  ap_fixed<6, 4, AP_RND, AP_SAT> clamped = 7.9;  // store ap_fixed<6,4,AP_RND,AP_SAT> 1 0 1 1 5
  for (int i = 0; i < 9; ++i) clamped += 7;  // store ap_fixed<6,4,AP_RND,AP_SAT> 9 0 9 0 8
  ap_fixed<4, 4, AP_TRN, AP_SAT_SYM> even = -8;  // store ap_fixed<4,4,AP_TRN,AP_SAT_SYM> 1 0 1 0 5
  ap_uint<4> below = -1;  // store ap_uint<4> 1 1 0 0 1
  ap_uint<100> ones = ~ap_uint<100>(0);  // store ap_uint<100> 1 0 0 0 1
  ap_uint<101> wide = ones;  // store ap_uint<101> 1 0 0 0 100
  ap_uint<16> word = 0xff00;  // store ap_uint<16> 1 0 0 0 16
  ap_int<8> lane = word.range(15, 8);  // store ap_int<8> 1 0 0 0 1
  word.range(7, 0) = lane;  // slice ap_uint<8> 1 0 0 0 1
  word.range(3, 0) = 17;  // slice ap_uint<4> 1 1 0 0 5
  hundred <<= 2;  // shift ap_int<8> 1 1 0 0 10
  lane = hundred;  // copy ap_int<8> 1 0 0 0 10
  const ap_fixed<9, 3> part = 3;  // store ap_fixed<9,3> 1 0 0 0 3
  std::complex<ap_fixed<9, 3>> z(part, part);
  z *= z;  // store ap_fixed<9,3> 2 1 0 0 6
  const ap_int<5> terms[] = {15, 15, 15, 15, 15}, zero = 0;  // store ap_int<5> 6 0 0 0 5
  std::accumulate(terms, terms + 5, zero);  // store ap_int<5> 5 2 0 0 8
  pair first = {9}, second;  // store ap_int<6> 1 0 0 0 5
  second = first;  // copy ap_int<6> 1 0 0 0 5
  if (count > 1) abort();
  return step.to_int() + (word, word.reverse()).length();
}
