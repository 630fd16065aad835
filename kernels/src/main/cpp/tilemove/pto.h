// PTO's element types, its address functions, and element access through a port of whole words.
#ifndef PTO_H
#define PTO_H

#include <ap_int.h>
#include <stdint.h>

#include <type_traits>

namespace pto {

template <int WIDTH, bool IS_SIGNED = false>
struct Type {
  static const int BITS = WIDTH;
  static const bool SIGNED = IS_SIGNED;
  // The narrowest C type that holds an element's bits.
  typedef std::conditional_t<
      BITS <= 8, uint8_t, std::conditional_t<BITS == 16, uint16_t, std::conditional_t<BITS == 32, uint32_t, uint64_t>>>
      bits_t;
};

typedef Type<4, true> S4X2;
typedef Type<8, true> S8;
typedef Type<16, true> S16;
typedef Type<32, true> S32;
typedef Type<64, true> S64;
typedef Type<4> U4X2, E2M1X2, E1M2X2, HiF4X2;
typedef Type<8> U8, HiF8, E4M3, E5M2, E3M2, E2M3, E8M0;
typedef Type<16> U16, FP16, BF16;
typedef Type<32> U32, FP32, TF32, HF32;
typedef Type<64> U64, FP64;

struct Place {
  uint64_t byte;
  bool high_nibble;
};

template <class T>
Place indexed(uint64_t base, uint64_t index) {
#pragma HLS INLINE
  if (T::BITS == 4) return Place{base + (index >> 1), (index & 1) != 0};
  return Place{base + index * (T::BITS / 8), false};
}

template <class T>
Place strided(uint64_t base, uint16_t row, uint16_t col, uint64_t stride) {
#pragma HLS INLINE
  return indexed<T>(base + row * stride, col);
}

// An index, extended to 64 bits by its sign or by zeros.
template <class T>
uint64_t displacement(uint64_t bits) {
#pragma HLS INLINE
  const uint64_t sign = T::SIGNED ? uint64_t(1) << (T::BITS - 1) : 0;
  return (bits ^ sign) - sign;
}

// Elements are aligned, so one lies within a word, or else fills whole words.
template <class T, int W>
struct Access {
  static const int PIECE = T::BITS < W ? T::BITS : W;

  static uint64_t word_of(Place at) { return at.byte / (W / 8); }
  static int bit_of(Place at) { return int(at.byte % (W / 8)) * 8 + (at.high_nibble ? 4 : 0); }

  static uint64_t load(const ap_uint<W>* mem, Place at) {
#pragma HLS INLINE
    const int low = bit_of(at);
    uint64_t value = 0;
    for (int k = 0; k < T::BITS / PIECE; ++k) {
#pragma HLS UNROLL
      const ap_uint<W> word = mem[word_of(at) + k];
      value |= word.range(low + PIECE - 1, low).to_uint64() << (k * PIECE);
    }
    return value;
  }

  static void store(ap_uint<W>* mem, Place at, uint64_t value) {
#pragma HLS INLINE
    const int first = bit_of(at);
    for (int k = 0; k < T::BITS / PIECE; ++k) {
#pragma HLS UNROLL
      ap_uint<W> merged = mem[word_of(at) + k];
      merged.range(first + PIECE - 1, first) = ap_uint<PIECE>(value >> (k * PIECE));
      mem[word_of(at) + k] = merged;
    }
  }
};

}  // namespace pto

#endif
