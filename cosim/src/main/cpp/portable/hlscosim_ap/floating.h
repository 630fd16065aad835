// Conversion from and to float and double.
#pragma once

#include "stop.h"
#include "store.h"

namespace hlscosim_ap {
namespace detail {

constexpr double power_of_two(int exponent) {
  return exponent < 0    ? 1 / power_of_two(-exponent)
         : exponent < 60 ? double(u64(1) << exponent)
                         : power_of_two(59) * power_of_two(exponent - 59);
}

// An infinity counts as 2^1024.
template <class Word>
__attribute__((noinline)) Word any_double_bits(double value, int frac_bits, int top) {
  u64 bits;
  __builtin_memcpy(&bits, &value, sizeof bits);
  const int exponent = int(bits >> 52 & 0x7ff);
  const u64 fraction = bits & ones<u64>(52), mantissa = fraction | u64(exponent != 0) << 52;
  if (exponent == 0x7ff && fraction != 0) stop("assert", "NaN has no value as an ap_int or ap_fixed");
  const int added = larger(exponent, 1) - 1075 + frac_bits, dropped = smaller(-added, 63);
  const Word magnitude = added < 0     ? Word(mantissa >> dropped | u64((mantissa & ones<u64>(dropped)) != 0))
                         : added < top ? Word(mantissa) << added
                                       : Word(0);
  return stand_in_bits(magnitude, top, mantissa != 0 && used_bits(mantissa) + added > top, is_negative(bits));
}

template <class Target>
HLSCOSIM_INLINE typename stand_in<Target>::type from_double(double value) {
  using plan = stand_in<Target>;
  using word_type = typename plan::word_type;
  constexpr bool scales_exactly = plan::frac_bits >= 0 && plan::frac_bits < 1000;
  constexpr double scale = power_of_two(scales_exactly ? plan::frac_bits : 0), limit = power_of_two(61);
  const double exact = value * scale;
  if (__builtin_expect(scales_exactly && __builtin_fabs(exact) < limit, true)) {
    const int64_t whole = int64_t(exact);
    const bool below = exact<double(whole), above = exact> double(whole);
    return {resize<word_type>::from(u64(whole - below) | u64(below | above), true)};
  }
  return {any_double_bits<word_type>(value, plan::frac_bits, plan::top)};
}

// A long double holds the top 64 bits exactly, so the caller's cast is the only rounding.
template <class Word>
long double to_long_double(const Word& bits, bool is_signed, int frac_bits) {
  static_assert(sizeof(Word) > 0 && std::numeric_limits<long double>::digits >= 64, "long double is too narrow here");
  const bool negative = is_signed && is_negative(bits);
  const Word magnitude = negative ? -bits : bits;
  const int dropped = larger(used_bits(magnitude) - 64, 0);
  const u64 top = low_limb(magnitude >> dropped) | u64((magnitude & ones<Word>(dropped)) != Word(0));
  const long double result = ldexpl(top, dropped - frac_bits);
  return negative ? -result : result;
}

// Rounds to nearest, ties to even.
template <class Real, class Operand>
HLSCOSIM_INLINE Real to_real(const Operand& operand) {
  using source = shape_of<Operand>;
  HLSCOSIM_PROFILED(profile::made_real<Real>(operand);)
  constexpr int safe_scale = std::numeric_limits<Real>::max_exponent - 66;
  constexpr bool scales_exactly = source::frac_bits >= -safe_scale && source::frac_bits <= safe_scale;
  constexpr Real scale = Real(power_of_two(scales_exactly ? -source::frac_bits : 0));
  if (source::width <= 64 && scales_exactly) {
    const u64 bits = source::template read<u64>(operand);
    return (source::is_signed || source::width < 64 ? Real(int64_t(bits)) : Real(bits)) * scale;
  }
  return Real(
      to_long_double(source::template read<word<source::width>>(operand), source::is_signed, source::frac_bits));
}

// Stores any operand, or a float or double.
template <class Target, class Bits, class Source, when<kind_of<Source> != kind::real> = 0>
HLSCOSIM_INLINE void assign(Bits& into, const Source& source) {
  detail::store<Target>(into, source);
}

template <class Target, class Bits, class Source, when<kind_of<Source> == kind::real> = 0>
HLSCOSIM_INLINE void assign(Bits& into, const Source& source) {
  const double real = static_cast<typename shape_of<Source>::type>(source);
  detail::store<Target>(into, HLSCOSIM_THROUGH(beside_real, from_double<Target>(real), real));
}

template <class Source, when<kind_of<Source> != kind::real> = 0>
HLSCOSIM_INLINE bool is_nonzero(const Source& source) {
  using word_type = word<shape_of<Source>::width>;
  return shape_of<Source>::template read<word_type>(source) != word_type(0);
}

HLSCOSIM_INLINE bool is_nonzero(double source) { return source != 0; }

}  // namespace detail
}  // namespace hlscosim_ap
