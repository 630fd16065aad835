// << and >> on standard streams, matching Vitis to the character.
#pragma once

#include "fixed_types.h"

#ifdef HLSCOSIM_NO_IOSTREAM
#include <iosfwd>

namespace hlscosim_ap {

// Without this, a value would silently print through its conversion to a native number.
template <class Operand, detail::if_ours<Operand> = 0>
std::ostream& operator<<(std::ostream&, const Operand&) = delete;

}  // namespace hlscosim_ap
#else
namespace hlscosim_ap {
namespace detail {

// A decimal magnitude. The String parameter keeps this code out of builds that print nothing.
template <class String>
struct decimal {
  String digits;  // with no zero at either end
  int point;      // the number of digits before the point; may be negative or exceed their number

  explicit decimal(String text) : point(int(text.find('.') == String::npos ? text.size() : text.find('.'))) {
    digits = text.erase(point, 1);
    trim();
  }

  int count() const { return int(digits.size()); }

  void trim() {
    const size_t zeros = digits.find_first_not_of('0');
    point -= int(zeros);
    digits = digits.substr(zeros, digits.find_last_not_of('0') + 1 - zeros);
  }

  // Half goes up. When the cut falls before the point of a number with a fraction, Vitis looks one place too far.
  void round(int precision) {
    const bool looks_past = precision < point && point < count();
    const int deciding = precision + looks_past;
    const bool up = !(looks_past && deciding == point) && digits[deciding] >= '5';
    digits = "0" + digits.substr(0, deciding);
    ++point;
    for (int i = deciding; up; --i) {
      digits[i] = digits[i] == '9' ? '0' : char(digits[i] + 1);
      if (digits[i] != '0') break;
    }
    trim();
    digits.resize(smaller(count(), precision));
    trim();
  }

  String plain() const {
    if (point <= 0) return "0." + String(-point, '0') + digits;
    if (point >= count()) return digits + String(point - count(), '0');
    return digits.substr(0, point) + "." + digits.substr(point);
  }

  String scientific() const {
    char exponent[16] = "";
    if (point != 1) snprintf(exponent, sizeof exponent, "e%+03d", point - 1);
    return digits.substr(0, 1) + (count() > 1 ? "." + digits.substr(1) : "") + exponent;
  }

  // At most `precision` significant digits.
  String shortened(int precision) {
    if (count() <= precision) return point <= -4 ? scientific() : plain();
    round(precision);
    const bool long_form = point >= count() ? point > precision : plain().find(".0000") != String::npos;
    return long_form ? scientific() : plain();
  }
};

// Vitis takes the radix from std::cout, whichever stream it writes to.
inline signed char output_radix() {
  const std::ios_base::fmtflags flags = std::cout.flags();
  return flags & std::ios_base::hex ? 16 : flags & std::ios_base::oct ? 8 : 10;
}

}  // namespace detail

template <int Width, bool Signed>
std::ostream& operator<<(std::ostream& out, const ap_int_base<Width, Signed>& x) {
  return out << x.to_string(detail::output_radix());
}

template <int Width, bool Signed>
std::ostream& operator<<(std::ostream& out, const raw_bits<Width, Signed>& x) {
  return out << ap_int_base<Width, Signed>(x);
}

template <int Width, bool Signed, bool OfFixed>
std::ostream& operator<<(std::ostream& out, const ap_range_ref<Width, Signed, OfFixed>& x) {
  return out << x.to_string(OfFixed ? 2 : detail::output_radix());
}

template <int Width, int IntBits, bool Signed, ap_q_mode Quant, ap_o_mode Overflow, int SatBits>
std::ostream& operator<<(std::ostream& out, const ap_fixed_base<Width, IntBits, Signed, Quant, Overflow, SatBits>& x) {
  auto text = x.to_string(10);
  const int sign = x.is_neg();
  if (!x.is_zero()) {
    text = text.substr(0, sign) +
           detail::decimal<decltype(text)>(text.substr(sign)).shortened(detail::larger(int(out.precision()), 1));
  }
  // The stream's width also applies to the first fill character, so the field comes out wider than asked, as in Vitis.
  for (std::streamsize missing = out.width() - std::streamsize(text.size()); missing > 0; --missing) out << out.fill();
  return out << text;
}

template <int Width, bool Signed>
std::istream& operator>>(std::istream& in, ap_int_base<Width, Signed>& x) {
  const std::ios_base::fmtflags base = in.flags() & std::ios_base::basefield;
  std::string text;
  if (in >> text)
    x = ap_int_base<Width, Signed>(text.c_str(), base == std::ios_base::hex ? 16 : base == std::ios_base::oct ? 8 : 0);
  return in;
}

template <int Width, int IntBits, bool Signed, ap_q_mode Quant, ap_o_mode Overflow, int SatBits>
std::istream& operator>>(std::istream& in, ap_fixed_base<Width, IntBits, Signed, Quant, Overflow, SatBits>& x) {
  double value = 0;
  in >> value;
  x = value;
  return in;
}

}  // namespace hlscosim_ap
#endif
