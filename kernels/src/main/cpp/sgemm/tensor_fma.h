// A fused multiply-add on binary32 patterns, in integers, so that neither the host's floating point nor a vendor's core
// decides a bit. It rounds to nearest even, has no subnormals, and gives one NaN.
#ifndef TENSOR_FMA_H
#define TENSOR_FMA_H

#include <stdint.h>

namespace f32 {

const uint32_t SIGN = 0x80000000u;
const uint32_t INF = 0x7f800000u;
const uint32_t NAN_BITS = 0x7fc00000u;
const int BIAS = 127;

inline int exponent(uint32_t x) { return x >> 23 & 0xff; }
inline uint64_t significand(uint32_t x) { return (x & 0x7fffff) | 0x800000; }
inline bool is_nan(uint32_t x) { return (x & ~SIGN) > INF; }
inline bool is_inf(uint32_t x) { return (x & ~SIGN) == INF; }
// A subnormal counts as a zero.
inline bool is_zero(uint32_t x) { return exponent(x) == 0; }

// Bits that fall off the end stick to the last one.
inline uint64_t align(uint64_t x, int distance) {
#pragma HLS INLINE
  if (distance > 63) return x != 0;
  const uint64_t kept = x >> distance;
  return kept | (kept << distance != x);
}

// Rounds magnitude * 2^(scale - BIAS - 60), which is not zero. Only then does the exponent's range matter.
inline uint32_t round_pack(uint32_t sign, int scale, uint64_t magnitude) {
#pragma HLS INLINE
  const int zeros = __builtin_clzll(magnitude);
  const uint64_t normal = magnitude << zeros;
  const bool half = normal >> 39 & 1;
  const bool sticky = normal << 25 != 0;
  uint32_t kept = normal >> 40;
  if (half && (sticky || (kept & 1))) ++kept;
  const int biased = scale + 3 - zeros + int(kept >> 24);
  if (biased < 1) return sign;
  if (biased > 254) return sign | INF;
  return sign | uint32_t(biased) << 23 | (kept & 0x7fffff);
}

inline uint32_t mul_add(uint32_t a, uint32_t b, uint32_t c) {
#pragma HLS INLINE
  const uint32_t product_sign = (a ^ b) & SIGN;
  const uint32_t c_sign = c & SIGN;
  const bool product_is_zero = is_zero(a) || is_zero(b);
  if (is_nan(a) || is_nan(b) || is_nan(c)) return NAN_BITS;
  if (is_inf(a) || is_inf(b)) {
    if (product_is_zero || (is_inf(c) && c_sign != product_sign)) return NAN_BITS;
    return product_sign | INF;
  }
  if (is_inf(c)) return c;
  if (product_is_zero) return is_zero(c) ? product_sign & c_sign : c;

  // Both terms have 60 fraction bits.
  uint64_t product = significand(a) * significand(b) << 14;
  const int product_scale = exponent(a) + exponent(b) - BIAS;
  if (is_zero(c)) return round_pack(product_sign, product_scale, product);
  const int scale = product_scale > exponent(c) ? product_scale : exponent(c);
  product = align(product, scale - product_scale);
  const uint64_t addend = align(significand(c) << 37, scale - exponent(c));

  if (product_sign == c_sign) return round_pack(c_sign, scale, product + addend);
  if (product == addend) return 0;
  return product > addend ? round_pack(product_sign, scale, product - addend)
                          : round_pack(c_sign, scale, addend - product);
}

// Adding -0 keeps every product, and the sign of a zero.
inline uint32_t mul(uint32_t a, uint32_t b) { return mul_add(a, b, SIGN); }

}  // namespace f32

#endif
