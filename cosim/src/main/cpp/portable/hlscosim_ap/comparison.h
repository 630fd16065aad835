// Comparisons are by value, except between a negative operand and an unsigned one, where Vitis follows C.
#pragma once

#include "floating.h"

namespace hlscosim_ap {
namespace detail {

enum class relation { less, greater, equal };

template <class Word>
HLSCOSIM_INLINE bool holds(relation asked, const Word& a, const Word& b, bool is_signed) {
  if (asked == relation::equal) return a == b;
  if (asked == relation::less) return is_signed ? signed_less(a, b) : a < b;
  return is_signed ? signed_less(b, a) : b < a;
}

template <class Left, class Right>
HLSCOSIM_INLINE bool compare(relation asked, const Left& left_operand, const Right& right_operand) {
  using left = shape_of<Left>;
  using right = shape_of<Right>;
  HLSCOSIM_PROFILED(profile::compared(left_operand, right_operand);)
  constexpr int left_shift = larger(right::frac_bits - left::frac_bits, 0);
  constexpr int right_shift = larger(left::frac_bits - right::frac_bits, 0);
  // The widths that Vitis aligns to. To the right of a native integer, some references become unsigned long long.
  constexpr bool decays =
      left::family == kind::native && (right::family == kind::int_slice || right::family == kind::concat);
  constexpr int left_width = left::width + left_shift + (left_shift > 0);
  constexpr int right_width = larger(right::width + right_shift, decays ? 64 : 0);
  constexpr int common_width = larger(larger(left_width, right_width), 32);
  using word_type = word<common_width>;
  const word_type a = left::template read<word_type>(left_operand) << left_shift;
  const word_type b = right::template read<word_type>(right_operand) << right_shift;

  constexpr bool as_unsigned = (left::is_signed ? right_width : left_width) == common_width;
  if (left::is_signed == right::is_signed) return holds(asked, a, b, left::is_signed);
  if (!as_unsigned && asked != relation::equal) return holds(asked, a, b, true);
  if (!is_negative(left::is_signed ? a : b)) return holds(asked, a, b, false);
  if (asked != relation::equal) return (asked == relation::greater) == left::is_signed;
  if (left_width == right_width && left_width < 64) return false;
  return wrap(a ^ b, common_width, false) == word_type(0);
}

template <class Operand, if_ours<Operand> = 0>
HLSCOSIM_INLINE double as_double(const Operand& operand) {
  return detail::to_real<double>(operand);
}
HLSCOSIM_INLINE double as_double(double value) { return value; }

constexpr bool compares_exactly(kind left, kind right) {
  return is_exact(left) && is_exact(right) && (left != kind::native || right != kind::native);
}

constexpr bool compares_as_double(kind left, kind right) {
  return (is_value(left) && right == kind::real) || (left == kind::real && is_value(right));
}

}  // namespace detail

#define HLSCOSIM_COMPARISON(op, asked, expected)                                                         \
  template <class Left, class Right,                                                                     \
            detail::when<detail::compares_exactly(detail::kind_of<Left>, detail::kind_of<Right>)> = 0>   \
  HLSCOSIM_INLINE bool operator op(Left a, Right b) {                                                    \
    return detail::compare(detail::relation::asked, a, b) == expected;                                   \
  }                                                                                                      \
  template <class Left, class Right,                                                                     \
            detail::when<detail::compares_as_double(detail::kind_of<Left>, detail::kind_of<Right>)> = 0> \
  HLSCOSIM_INLINE bool operator op(Left a, Right b) {                                                    \
    return detail::as_double(a) op detail::as_double(b);                                                 \
  }
HLSCOSIM_COMPARISON(==, equal, true)
HLSCOSIM_COMPARISON(!=, equal, false)
HLSCOSIM_COMPARISON(<, less, true)
HLSCOSIM_COMPARISON(>=, less, false)
HLSCOSIM_COMPARISON(>, greater, true)
HLSCOSIM_COMPARISON(<=, greater, false)
#undef HLSCOSIM_COMPARISON

}  // namespace hlscosim_ap
