// Unsigned integers of Count * 64 bits that wrap like native ones.
#pragma once

#include "config.h"

namespace hlscosim_ap {
namespace detail {

using u32 = uint32_t;
using u64 = uint64_t;
__extension__ using u128 = unsigned __int128;
__extension__ using i128 = __int128;

template <int Count>
struct limbs {
  u64 limb[Count];  // least significant first

  limbs() = default;
  HLSCOSIM_INLINE explicit limbs(u64 low) {
    HLSCOSIM_UNROLL
    for (int i = 0; i < Count; ++i) limb[i] = i == 0 ? low : 0;
  }

  // Reads as if zeros lay below the limbs and `above` above them.
  HLSCOSIM_INLINE u64 at(int index, u64 above = 0) const { return index < 0 ? 0 : index < Count ? limb[index] : above; }

  limbs operator+(const limbs& other) const { return add(other, 0); }
  limbs operator-(const limbs& other) const { return add(other, ~u64(0)); }
  limbs operator-() const { return limbs(0) - *this; }

  // Costs one row for each limb of the left operand that is not zero.
  limbs operator*(const limbs& other) const {
    limbs product(0);
    for (int i = 0; i < Count; ++i) {
      if (limb[i] == 0) continue;
      u64 carry = 0;
      for (int j = 0; i + j < Count; ++j) {
        const u128 sum = u128(limb[i]) * other.limb[j] + product.limb[i + j] + carry;
        product.limb[i + j] = u64(sum);
        carry = u64(sum >> 64);
      }
    }
    return product;
  }

#define HLSCOSIM_LIMBWISE(op)                                                  \
  limbs operator op(const limbs& other) const {                                \
    limbs result;                                                              \
    HLSCOSIM_UNROLL                                                            \
    for (int i = 0; i < Count; ++i) result.limb[i] = limb[i] op other.limb[i]; \
    return result;                                                             \
  }
  HLSCOSIM_LIMBWISE(&)
  HLSCOSIM_LIMBWISE(|)
  HLSCOSIM_LIMBWISE(^)
#undef HLSCOSIM_LIMBWISE

  limbs operator~() const {
    limbs result;
    HLSCOSIM_UNROLL
    for (int i = 0; i < Count; ++i) result.limb[i] = ~limb[i];
    return result;
  }

  HLSCOSIM_INLINE limbs operator<<(int distance) const { return distance == 0 ? *this : window(-distance, 0); }
  HLSCOSIM_INLINE limbs operator>>(int distance) const { return distance == 0 ? *this : window(distance, 0); }

  // The bits from position `start` up, as `at` extends them.
  limbs window(int start, u64 above) const {
    const int skip = start >> 6, part = start & 63;
    limbs result;
    u64 low = at(skip, above);
    for (int i = 0; i < Count; ++i) {
      const u64 high = at(i + skip + 1, above);
      result.limb[i] = low >> part | high << 1 << (63 - part);
      low = high;
    }
    return result;
  }

  bool operator==(const limbs& other) const { return __builtin_memcmp(limb, other.limb, sizeof limb) == 0; }
  bool operator!=(const limbs& other) const { return !(*this == other); }
  bool operator<(const limbs& other) const {
    int i = Count - 1;
    while (i > 0 && limb[i] == other.limb[i]) --i;
    return limb[i] < other.limb[i];
  }

  int used_bits() const {
    for (int i = Count - 1; i >= 0; --i) {
      if (limb[i] != 0) return 64 * i + 64 - __builtin_clzll(limb[i]);
    }
    return 0;
  }

  limbs operator%(const limbs& divisor) const { return *this - divisor * (*this / divisor); }

  // Schoolbook division in base 2^64. With the divisor's top bit set, a digit guessed from the top limbs is at most
  // two too large.
  limbs operator/(const limbs& divisor) const {
    const int spare = -divisor.used_bits() & 63, length = (divisor.used_bits() + spare) / 64;
    const limbs scaled = divisor << spare;
    limbs<Count + 1> rest(0);
    __builtin_memcpy(rest.limb, limb, sizeof limb);
    rest = rest << spare;
    limbs quotient(0);
    for (int place = (used_bits() + 63) / 64 - length; place >= 0; --place) {
      u64* const part = rest.limb + place;
      const u128 guess = (u128(part[length]) << 64 | part[length - 1]) / scaled.limb[length - 1];
      u64 digit = guess >> 64 ? ~u64(0) : u64(guess);
      for (scaled.subtract_multiple(part, length, digit); part[length] != 0; --digit) scaled.add_back(part, length);
      quotient.limb[place] = digit;
    }
    return quotient;
  }

 private:
  // With `invert` all ones this subtracts.
  HLSCOSIM_INLINE limbs add(const limbs& other, u64 invert) const {
    limbs result;
    u64 carry = invert & 1;
    HLSCOSIM_UNROLL
    for (int i = 0; i < Count; ++i) {
      const u64 partial = limb[i] + (other.limb[i] ^ invert);
      result.limb[i] = partial + carry;
      carry = (partial < limb[i]) | (result.limb[i] < partial);
    }
    return result;
  }

  void subtract_multiple(u64* from, int length, u64 times) const {
    u64 borrow = 0;
    for (int i = 0; i < length; ++i) {
      const u128 taken = u128(limb[i]) * times + borrow;
      borrow = u64(taken >> 64) + (from[i] < u64(taken));
      from[i] -= u64(taken);
    }
    from[length] -= borrow;
  }

  void add_back(u64* to, int length) const {
    u64 carry = 0;
    for (int i = 0; i < length; ++i) {
      const u128 sum = u128(to[i]) + limb[i] + carry;
      to[i] = u64(sum);
      carry = u64(sum >> 64);
    }
    to[length] += carry;
  }
};

}  // namespace detail
}  // namespace hlscosim_ap
