// Moves a value to and from its bits: by width, never by sizeof, so that any implementation of the ap types will do.
#ifndef HLSCOSIM_WORD_H
#define HLSCOSIM_WORD_H

#include <string.h>

#include <type_traits>

namespace hlscosim {

// A word takes a power of two of bytes, little-endian.
constexpr size_t bytes_of_word(int bits) { return bits <= 8 ? 1 : 2 * bytes_of_word((bits + 1) / 2); }

// Specialise this for a struct of your own. `store` writes into bytes that are zero.
template <class T, class = void>
struct Word {
  static constexpr int bits = T::width;

  static void store(const T& value, unsigned char* to) {
    for (int low = 0; low < bits; low += 64) {
      const unsigned long long limb = value.range(high(low), low).to_uint64();
      memcpy(to + low / 8, &limb, limb_bytes);
    }
  }

  static void load(T& value, const unsigned char* from) {
    value = 0;
    for (int low = 0; low < bits; low += 64) {
      unsigned long long limb = 0;
      memcpy(&limb, from + low / 8, limb_bytes);
      value.range(high(low), low) = limb;
    }
  }

 private:
  static constexpr size_t limb_bytes = bits < 64 ? bytes_of_word(bits) : 8;
  static constexpr int high(int low) { return low + 64 < bits ? low + 63 : bits - 1; }
};

template <class T>
struct Word<T, typename std::enable_if<std::is_arithmetic<T>::value || std::is_enum<T>::value>::type> {
  static constexpr int bits = std::is_same<T, bool>::value ? 1 : 8 * sizeof(T);

  static void store(const T& value, unsigned char* to) { memcpy(to, &value, sizeof value); }
  static void load(T& value, const unsigned char* from) { memcpy(&value, from, sizeof value); }
};

}  // namespace hlscosim

#endif
