// to_string(). Testbenches compare printed output with files, so this matches Vitis to the character.
#pragma once

#include "declarations.h"
#include "stop.h"
#include "words.h"

#ifndef HLSCOSIM_NO_IOSTREAM
namespace hlscosim_ap {
namespace detail {

inline int bits_per_digit(int radix) { return radix == 16 ? 4 : radix == 8 ? 3 : 1; }

inline const char* radix_prefix(int radix) {
  if (radix != 2 && radix != 8 && radix != 10 && radix != 16)
    stop("assert", "to_string(%d): the radix is not 2, 8, 10 or 16", radix);
  return radix == 2 ? "0b" : radix == 8 ? "0o" : radix == 16 ? "0x" : "";
}

template <class Word>
std::string digits_of(Word magnitude, int radix, int at_least, const char* alphabet) {
  std::string backwards;
  while (magnitude != Word(0) || int(backwards.size()) < at_least) {
    const Word rest = magnitude / Word(radix);
    backwards += alphabet[low_limb(magnitude) - low_limb(rest) * radix];
    magnitude = rest;
  }
  return std::string(backwards.rbegin(), backwards.rend());
}

// `value` has a bit to spare above `width`. Without a sign, a negative value shows its two's complement.
template <class Word>
std::string integer_text(const Word& value, int width, int radix, bool with_sign) {
  const std::string prefix = radix_prefix(radix);
  const bool minus = is_negative(value) && (radix == 10 || (with_sign && radix != 2));
  const Word magnitude = minus ? -value : wrap(value, width, false);
  if (magnitude == Word(0)) return width > 64 ? "0" : prefix + "0";
  // As far as the width goes, a positive value shows one zero bit above its highest one. Beyond 64 bits that becomes
  // a whole digit, and hex is in capitals.
  const int step = bits_per_digit(radix), zeros = width <= 64 ? 1 : step;
  const int at_least = minus || radix == 10 ? 1 : (smaller(used_bits(magnitude) + zeros, width) + step - 1) / step;
  return (minus ? "-" : "") + prefix +
         digits_of(magnitude, radix, at_least, width > 64 ? "0123456789ABCDEF" : "0123456789abcdef");
}

// `value` has five bits to spare above both its width and its fraction.
template <class Word>
std::string fixed_text(Word value, int int_bits, int frac_bits, int radix, bool with_sign) {
  const bool minus = with_sign && radix != 2 && is_negative(value);
  if (minus) value = -value;
  std::string text = minus ? "-" : "";
  if (int_bits > 0) {
    const Word whole = frac_bits < 0 ? value << -frac_bits : shift_down(value, frac_bits, true);
    text += integer_text(wrap(whole, int_bits + 1, false), int_bits + 1, radix, false);
  } else {
    text = text + radix_prefix(radix) + "0";
  }
  const Word mask = ones<Word>(larger(frac_bits, 0));
  Word fraction = value & mask;
  if (fraction == Word(0)) return text;
  text += '.';
  // Decimals end at their last digit that is not zero; other radixes show every bit.
  for (int left = frac_bits; radix == 10 ? fraction != Word(0) : left > 0; left -= bits_per_digit(radix)) {
    fraction = Word(radix) * fraction;
    text += "0123456789abcdef"[low_limb(fraction >> frac_bits)];
    fraction = fraction & mask;
  }
  return radix == 16 ? text + "p0" : text;
}

}  // namespace detail
}  // namespace hlscosim_ap
#endif
