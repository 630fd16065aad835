// Conversion from text, exact at any length.
#pragma once

#include "stop.h"
#include "store.h"

namespace hlscosim_ap {
namespace detail {

// A number as a row of digits and the position of its point. Octal and hex read as binary, since their exponents are.
class numeral {
 public:
  bool negative;
  int base;
  long long length = 0;  // in digits of `base`
  long long point;       // the number of digits before it, which may be negative or exceed the length

  // A radix of 0 takes it from the prefix.
  numeral(const char* text, int radix, bool whole) : negative(*text == '-') {
    const char* next = text + (*text == '-' || *text == '+');
    const int prefix = next[0] == '0' ? prefix_radix(next[1]) : 0;
    if (radix == 0) radix = prefix == 0 ? 10 : prefix;
    if (radix == prefix) next += 2;
    if (radix != 2 && radix != 8 && radix != 10 && radix != 16) {
      stop("assert", "\"%.80s\": radix %d is not 2, 8, 10 or 16", text, radix);
    }
    base = radix == 10 ? 10 : 2;
    per_character_ = radix == 16 ? 4 : radix == 8 ? 3 : 1;
    characters_ = next;
    for (; value_of(*next) < radix; ++next) length += per_character_;
    point = before_dot_ = length;
    if (!whole && *next == '.') {
      for (++next; value_of(*next) < radix; ++next) length += per_character_;
    }
    if (!whole && (*next | 0x20) == (radix == 10 ? 'e' : 'p')) next = read_exponent(next);
    if (length == 0 || *next != '\0') {
      stop("assert", "\"%.80s\" is not %s in radix %d", text, whole ? "an integer" : "a number", radix);
    }
  }

  int digit(long long index) const {
    if (index < 0 || index >= length) return 0;
    const int value = value_of(characters_[index / per_character_ + (index >= before_dot_)]);
    return base == 10 ? value : value >> (per_character_ - 1 - index % per_character_) & 1;
  }

 private:
  const char* characters_;
  int per_character_;
  long long before_dot_;

  static int prefix_radix(char letter) {
    const int lower = letter | 0x20;
    return lower == 'b' ? 2 : lower == 'o' ? 8 : lower == 'd' ? 10 : lower == 'x' ? 16 : 0;
  }

  static int value_of(char character) {
    const int lower = character | 0x20;
    return character >= '0' && character <= '9' ? character - '0'
           : lower >= 'a' && lower <= 'f'       ? lower - 'a' + 10
                                                : 16;
  }

  // Returns `marker` itself if no exponent follows it.
  const char* read_exponent(const char* marker) {
    const char* next = marker + 1 + (marker[1] == '-' || marker[1] == '+');
    if (value_of(*next) >= 10) return marker;
    long long exponent = 0;
    for (; value_of(*next) < 10; ++next) {
      if (exponent < (1LL << 40)) exponent = 10 * exponent + value_of(*next);
    }
    point += marker[1] == '-' ? -exponent : exponent;
    return next;
  }
};

template <class Word>
Word numeral_bits(const numeral& number, int frac_bits, int top) {
  // Moving the point further than the word is wide changes nothing more.
  const long long reach = bits_in<Word>;
  const long long point = number.point < -reach                  ? -reach
                          : number.point > number.length + reach ? number.length + reach
                                                                 : number.point;
  const int whole_bits = larger(top - frac_bits, 0), added = larger(frac_bits, 0), dropped = added - frac_bits;
  const Word base(number.base), whole_mask = ones<Word>(whole_bits);
  bool too_large = false, inexact = false;

  Word whole(0), fraction(0);
  for (long long i = 0; i < point; ++i) {
    whole = base * whole + Word(number.digit(i));
    too_large = too_large || whole_mask < whole;
    whole = whole & whole_mask;
  }
  for (long long i = number.length - 1; i >= point; --i) {
    const Word dividend = (Word(number.digit(i)) << added) + fraction;
    fraction = dividend / base;
    inexact = inexact || base * fraction != dividend;
  }
  inexact = inexact || (whole & ones<Word>(dropped)) != Word(0);
  const Word magnitude = (whole << added | fraction) >> dropped | Word(inexact);
  return stand_in_bits(magnitude, top, too_large || used_bits(magnitude) > top, number.negative);
}

template <class Target>
typename stand_in<Target>::type from_text(const char* text, int radix) {
  using plan = stand_in<Target>;
  using wide = word<larger(plan::top - smaller(plan::frac_bits, 0), plan::frac_bits) + 5>;
  const numeral number(text, radix, Target::family != kind::fixed);
  HLSCOSIM_PROFILED(profile::parsed<Target>(number);)
  const wide bits = numeral_bits<wide>(number, plan::frac_bits, plan::top);
  return {resize<typename plan::word_type>::from(bits, true)};
}

}  // namespace detail
}  // namespace hlscosim_ap
