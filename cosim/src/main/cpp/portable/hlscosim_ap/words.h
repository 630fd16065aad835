// A word is what arithmetic runs on: the smallest of u32, u64, u128 and limbs that is wide enough. Words are unsigned,
// so nothing overflows; the functions here read them as two's complement.
#pragma once

#include "limbs.h"

namespace hlscosim_ap {
namespace detail {

template <int Bits>
using word = std::conditional_t<
    Bits <= 32, u32,
    std::conditional_t<Bits <= 64, u64, std::conditional_t<Bits <= 128, u128, limbs<(Bits + 63) / 64>>>>;

template <class Word>
constexpr int bits_in = 8 * sizeof(Word);

// std::make_signed refuses u128 unless GNU extensions are on.
template <class Word>
using signed_word =
    typename std::conditional_t<sizeof(Word) == 16, std::enable_if<true, i128>, std::make_signed<Word>>::type;

template <class Word>
HLSCOSIM_INLINE bool is_negative(Word x) {
  return signed_word<Word>(x) < 0;
}
template <int Count>
HLSCOSIM_INLINE bool is_negative(const limbs<Count>& x) {
  return x.limb[Count - 1] >> 63;
}

template <class Word>
HLSCOSIM_INLINE bool signed_less(Word a, Word b) {
  return signed_word<Word>(a) < signed_word<Word>(b);
}
template <int Count>
bool signed_less(const limbs<Count>& a, const limbs<Count>& b) {
  return is_negative(a) != is_negative(b) ? is_negative(a) : a < b;
}

template <class Word>
HLSCOSIM_INLINE Word clamp(Word x, Word low, Word high) {
  using value = signed_word<Word>;
  const value capped = value(x) < value(high) ? value(x) : value(high);
  return Word(capped > value(low) ? capped : value(low));
}
template <int Count>
limbs<Count> clamp(const limbs<Count>& x, const limbs<Count>& low, const limbs<Count>& high) {
  return signed_less(x, low) ? low : signed_less(high, x) ? high : x;
}

// The shifts take 0 <= distance < bits_in<Word>.
template <class Word>
HLSCOSIM_INLINE Word shift_up(Word x, int distance) {
  return x << distance;
}

template <class Word>
HLSCOSIM_INLINE Word shift_down(Word x, int distance, bool is_signed) {
  return is_signed ? Word(signed_word<Word>(x) >> distance) : x >> distance;
}
template <int Count>
HLSCOSIM_INLINE limbs<Count> shift_down(const limbs<Count>& x, int distance, bool is_signed) {
  return distance == 0 ? x : x.window(distance, -u64(is_signed && is_negative(x)));
}

// Keeps the low `width` bits and extends them.
template <class Word>
HLSCOSIM_INLINE Word wrap(Word x, int width, bool is_signed) {
  return shift_down(x << (bits_in<Word> - width), bits_in<Word> - width, is_signed);
}
template <int Count>
HLSCOSIM_INLINE limbs<Count> wrap(limbs<Count> x, int width, bool is_signed) {
  const int top = (width - 1) / 64;
  x.limb[top] = wrap(x.limb[top], width - 64 * top, is_signed);
  for (int i = top + 1; i < Count; ++i) x.limb[i] = -u64(is_signed && is_negative(x.limb[top]));
  return x;
}

// `count` ones, for 0 <= count < bits_in<Word>.
template <class Word>
HLSCOSIM_INLINE Word ones(int count) {
  return (Word(1) << count) - Word(1);
}

// Truncates or extends one word, or a narrower unsigned integer, to another.
template <class Target>
struct resize {
  template <class Source>
  static HLSCOSIM_INLINE Target from(Source x, bool is_signed) {
    return is_signed ? Target(signed_word<Source>(x)) : Target(x);
  }
  template <int Count>
  static HLSCOSIM_INLINE Target from(const limbs<Count>& x, bool is_signed) {
    if (Count == 1 || sizeof(Target) <= 8) return from(x.limb[0], is_signed);
    return Target(u128(x.at(1)) << 64 | x.limb[0]);
  }
};

template <int TargetCount>
struct resize<limbs<TargetCount>> {
  template <class Source>
  static HLSCOSIM_INLINE limbs<TargetCount> from(Source x, bool is_signed) {
    const u128 wide = resize<u128>::from(x, is_signed);
    limbs<2> halves;
    halves.limb[0] = u64(wide);
    halves.limb[1] = u64(wide >> 64);
    return from(halves, is_signed);
  }
  static HLSCOSIM_INLINE limbs<TargetCount> from(const limbs<TargetCount>& x, bool) { return x; }
  template <int Count>
  static HLSCOSIM_INLINE limbs<TargetCount> from(const limbs<Count>& x, bool is_signed) {
    const u64 above = -u64(is_signed && is_negative(x));
    limbs<TargetCount> result;
    HLSCOSIM_UNROLL
    for (int i = 0; i < TargetCount; ++i) result.limb[i] = x.at(i, above);
    return result;
  }
};

template <class Word>
using limbs_of = limbs<(sizeof(Word) + 7) / 8>;

template <class Word>
HLSCOSIM_INLINE u64 low_limb(const Word& x) {
  return resize<u64>::from(x, false);
}

template <class Word>
HLSCOSIM_INLINE bool bit_at(const Word& x, int index) {
  return low_limb(x >> index) & 1;
}

// The position of the highest one, plus one.
template <class Word>
HLSCOSIM_INLINE int used_bits(const Word& x) {
  return resize<limbs_of<Word>>::from(x, false).used_bits();
}

template <class Word>
int count_ones(const Word& x) {
  const limbs_of<Word> parts = resize<limbs_of<Word>>::from(x, false);
  int count = 0;
  for (u64 part : parts.limb) count += __builtin_popcountll(part);
  return count;
}

}  // namespace detail
}  // namespace hlscosim_ap
