// Moves a line of up to 16 elements between memory words and registers. Each element has a container of 4 to 64 bits.
#ifndef CONTAINERS_H
#define CONTAINERS_H

#include <ap_fixed.h>
#include <ap_int.h>
#include <stdint.h>

const int TILE = 16;

template <class T>
struct has_sign {
  static const bool value = false;
};
template <int W>
struct has_sign<ap_int<W> > {
  static const bool value = true;
};
template <int W, int I, ap_q_mode Q, ap_o_mode O, int N>
struct has_sign<ap_fixed<W, I, Q, O, N> > {
  static const bool value = true;
};

template <class T, int WORD_W>
struct Line {
  static const int W = T::width;
  static const int BOX_W = W <= 4 ? 4 : W <= 8 ? 8 : W <= 16 ? 16 : W <= 32 ? 32 : 64;
  // A container that is wider than a word moves in two pieces.
  static const int PIECE_W = BOX_W < WORD_W ? BOX_W : WORD_W;
  static const int PIECES = BOX_W / PIECE_W;

  static T from_box(uint64_t box) {
#pragma HLS INLINE
    T value = 0;
    value.range(W - 1, 0) = ap_uint<W>(box);
    return value;
  }

  static uint64_t to_box(T value) {
#pragma HLS INLINE
    const ap_uint<W> bits = value.range(W - 1, 0);
    return has_sign<T>::value ? uint64_t(ap_int<W>(bits).to_int64()) : bits.to_uint64();
  }

  static uint64_t first_bit(uint64_t row_addr, uint32_t column) {
#pragma HLS INLINE
    return 8 * row_addr + uint64_t(column) * BOX_W;
  }

  static void load(const ap_uint<WORD_W>* mem, uint64_t row_addr, uint32_t column, int count, T values[TILE]) {
    uint64_t bit = first_bit(row_addr, column);
    ap_uint<WORD_W> word = 0;
    uint64_t box = 0;
  load_pieces:
    for (int t = 0; t < count * PIECES; ++t, bit += PIECE_W) {
#pragma HLS PIPELINE II = 1
      const int low = bit % WORD_W;
      if (t == 0 || low == 0) word = mem[bit / WORD_W];
      const uint64_t piece = word.range(low + PIECE_W - 1, low).to_uint64();
      box = t % PIECES == 0 ? piece : box | piece << 32;
      values[t / PIECES] = from_box(box);
    }
  }

  static void store(ap_uint<WORD_W>* mem, uint64_t row_addr, uint32_t column, int count, const T values[TILE]) {
    uint64_t bit = first_bit(row_addr, column);
    const uint64_t end = bit + count * BOX_W;
    ap_uint<WORD_W> word = 0;
  store_pieces:
    for (int t = 0; t < count * PIECES; ++t, bit += PIECE_W) {
#pragma HLS PIPELINE II = 1
      const int low = bit % WORD_W;
      // A word that the line does not fill holds padding, or elements of another tile.
      const bool shared = low != 0 || end - bit < WORD_W;
      if ((t == 0 || low == 0) && shared) word = mem[bit / WORD_W];
      word.range(low + PIECE_W - 1, low) = ap_uint<PIECE_W>(to_box(values[t / PIECES]) >> (t % PIECES * 32));
      if (low + PIECE_W == WORD_W || bit + PIECE_W == end) mem[bit / WORD_W] = word;
    }
  }
};

#endif
