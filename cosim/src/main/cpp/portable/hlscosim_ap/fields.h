// Reads and replaces runs of bits in place, at a cost that follows the run and not the width of the value.
#pragma once

#include "raw.h"

// Filling a fresh word slice by slice is normal in HLS, and reads the bits that are not set yet.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wuninitialized"
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

namespace hlscosim_ap {
namespace detail {

HLSCOSIM_INLINE u64 field_mask(int length) { return ~u64(0) >> (64 - length); }

// Keeps the optimiser from treating a word as undefined because its other bits are.
HLSCOSIM_INLINE u64 settled(u64 bits) {
  __asm__("" : "+r"(bits));
  return bits;
}

// These four take 1 <= length <= 64.
template <class Cell>
HLSCOSIM_INLINE u64 get_field(const Cell& cell, int start, int length) {
  return u64(cell) >> start & field_mask(length);
}

template <int Count>
HLSCOSIM_INLINE u64 get_field(const limbs<Count>& cell, int start, int length) {
  const int index = start >> 6, offset = start & 63;
  u64 bits = cell.limb[index] >> offset;
  if (offset + length > 64) bits |= cell.at(index + 1) << (64 - offset);
  return bits & field_mask(length);
}

// `width` and `is_signed` describe the value, whose spare bits are restored.
template <class Cell>
HLSCOSIM_INLINE void set_field(Cell& cell, int width, bool is_signed, int start, int length, u64 bits) {
  const u64 mask = field_mask(length) << start, kept = length == width ? 0 : settled(cell) & ~mask;
  cell = Cell(wrap(kept | (bits << start & mask), width, is_signed));
}

template <int Count>
HLSCOSIM_INLINE void set_field(limbs<Count>& cell, int width, bool is_signed, int start, int length, u64 bits) {
  const int index = start >> 6, offset = start & 63, first = smaller(length, 64 - offset);
  set_field(cell.limb[index], smaller(width - 64 * index, 64), is_signed, offset, first, bits);
  if (first < length && index + 1 < Count) {
    set_field(cell.limb[index + 1], smaller(width - 64 * index - 64, 64), is_signed, 0, length - first, bits >> first);
  }
}

template <class Word, int Width, bool Signed>
HLSCOSIM_INLINE Word get_bits(const raw_bits<Width, Signed>& from, int start, int length) {
  if (Width <= 64 || sizeof(Word) <= 8 || length <= 64)
    return resize<Word>::from(get_field(from.cell, start, smaller(length, 64)), false);
  limbs_of<Word> result(0);
  for (int done = 0; done < smaller(length, bits_in<Word>); done += 64) {
    result.limb[done / 64] = get_field(from.cell, start + done, smaller(length - done, 64));
  }
  return resize<Word>::from(result, false);
}

template <int Width, bool Signed, class Word>
HLSCOSIM_INLINE void set_bits(raw_bits<Width, Signed>& into, int start, int length, const Word& bits, bool is_signed) {
  if (Width <= 64 || __builtin_expect(length <= 64, true)) {
    return set_field(into.cell, Width, Signed, start, length, resize<u64>::from(bits, is_signed));
  }
  const limbs_of<Word> parts = resize<limbs_of<Word>>::from(bits, is_signed);
  const u64 above = -u64(is_signed && is_negative(bits));
  for (int done = 0; done < length; done += 64) {
    set_field(into.cell, Width, Signed, start + done, smaller(length - done, 64), parts.at(done / 64, above));
  }
}

HLSCOSIM_INLINE u64 mirrored(u64 bits) {
  bits = (bits >> 1 & 0x5555555555555555) | (bits & 0x5555555555555555) << 1;
  bits = (bits >> 2 & 0x3333333333333333) | (bits & 0x3333333333333333) << 2;
  return __builtin_bswap64((bits >> 4 & 0x0f0f0f0f0f0f0f0f) | (bits & 0x0f0f0f0f0f0f0f0f) << 4);
}

// The low `length` bits in the opposite order.
template <class Word>
Word reversed(const Word& bits, int length) {
  const limbs_of<Word> parts = resize<limbs_of<Word>>::from(bits, false);
  constexpr int count = sizeof parts / 8;
  limbs_of<Word> result;
  for (int i = 0; i < count; ++i) result.limb[i] = mirrored(parts.limb[count - 1 - i]);
  return resize<Word>::from(result >> (64 * count - length), false);
}

}  // namespace detail
}  // namespace hlscosim_ap

#pragma GCC diagnostic pop
