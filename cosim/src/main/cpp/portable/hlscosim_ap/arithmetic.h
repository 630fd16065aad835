// Arithmetic and bitwise operators. Their results are wide enough to be exact.
#pragma once

#include "floating.h"
#include "result_types.h"

namespace hlscosim_ap {
namespace detail {

template <class Word>
HLSCOSIM_INLINE Word divide(const Word& a, bool a_signed, const Word& b, bool b_signed, bool want_remainder) {
  if (b == Word(0)) stop("assert", "division by zero");
  const bool a_negative = a_signed && is_negative(a), b_negative = b_signed && is_negative(b);
  const Word dividend = a_negative ? -a : a, divisor = b_negative ? -b : b;
  const Word magnitude = want_remainder ? dividend % divisor : dividend / divisor;
  return (want_remainder ? a_negative : a_negative != b_negative) ? -magnitude : magnitude;
}

template <operation Op, class Left, class Right>
HLSCOSIM_INLINE typename binary<Op, Left, Right>::type division(const Left& a, const Right& b) {
  using plan = binary<Op, Left, Right>;
  using left = typename plan::left;
  using right = typename plan::right;
  constexpr int added = larger(right::frac_bits, 0);
  constexpr format exact = result_format(Op, {left::int_bits, left::frac_bits, left::is_signed},
                                         {right::int_bits, right::frac_bits, right::is_signed});
  using word_type = word<larger(larger(left::width + added, right::width), exact.int_bits + exact.frac_bits)>;
  using result = value_type<exact.int_bits, exact.frac_bits, exact.is_signed, plan::is_fixed>;
  const word_type bits = divide(shift_up(left::template read<word_type>(a), added), left::is_signed,
                                right::template read<word_type>(b), right::is_signed, Op == operation::remainder);
  return HLSCOSIM_THROUGH(divided<Op>, exact_result<result>(bits), a, b);
}

}  // namespace detail

// Operands come by value for the reason given at if_scalar, which also reads a word in memory just once.
#define HLSCOSIM_BINARY(op, name)                                                                                \
  template <class Left, class Right, class Plan = detail::binary<detail::operation::name, Left, Right>>          \
  HLSCOSIM_INLINE typename Plan::type operator op(Left a, Right b) {                                             \
    using left = typename Plan::left;                                                                            \
    using right = typename Plan::right;                                                                          \
    using word_type = detail::word<Plan::type::width>;                                                           \
    constexpr bool aligns = detail::operation::name != detail::operation::multiply;                              \
    constexpr int left_shift = aligns ? Plan::result.frac_bits - left::frac_bits : 0;                            \
    constexpr int right_shift = aligns ? Plan::result.frac_bits - right::frac_bits : 0;                          \
    const word_type bits =                                                                                       \
        (left::template read<word_type>(a) << left_shift) op(right::template read<word_type>(b) << right_shift); \
    typename Plan::type result{detail::unset{}};                                                                 \
    if (left::borrows_sign || right::borrows_sign) {                                                             \
      result.V.set_wrapped(bits);                                                                                \
    } else {                                                                                                     \
      result.V.set_exact(bits);                                                                                  \
    }                                                                                                            \
    HLSCOSIM_PROFILED(profile::combined(detail::operation::name, result, a, b);)                                 \
    return result;                                                                                               \
  }
HLSCOSIM_BINARY(+, add)
HLSCOSIM_BINARY(-, subtract)
HLSCOSIM_BINARY(*, multiply)
HLSCOSIM_BINARY(&, bitwise)
HLSCOSIM_BINARY(|, bitwise)
HLSCOSIM_BINARY(^, bitwise)
#undef HLSCOSIM_BINARY

template <class Left, class Right>
HLSCOSIM_INLINE typename detail::binary<detail::operation::divide, Left, Right>::type operator/(Left a, Right b) {
  return detail::division<detail::operation::divide>(a, b);
}

template <class Left, class Right>
HLSCOSIM_INLINE typename detail::binary<detail::operation::remainder, Left, Right>::type operator%(Left a, Right b) {
  return detail::division<detail::operation::remainder>(a, b);
}

// An ap integer beside a float or a double becomes one.
#define HLSCOSIM_WITH_REAL(op)                                                                        \
  template <int Width, bool Signed, class Real, class Result = typename detail::shape_of<Real>::type> \
  HLSCOSIM_INLINE Result operator op(const ap_int_base<Width, Signed>& a, Real b) {                   \
    return detail::to_real<Result>(a) op Result(b);                                                   \
  }                                                                                                   \
  template <int Width, bool Signed, class Real, class Result = typename detail::shape_of<Real>::type> \
  HLSCOSIM_INLINE Result operator op(Real a, const ap_int_base<Width, Signed>& b) {                   \
    return Result(a) op detail::to_real<Result>(b);                                                   \
  }
HLSCOSIM_WITH_REAL(+)
HLSCOSIM_WITH_REAL(-)
HLSCOSIM_WITH_REAL(*)
HLSCOSIM_WITH_REAL(/)
#undef HLSCOSIM_WITH_REAL

template <class Operand>
HLSCOSIM_INLINE typename Operand::ap_value operator+(const Operand& x) {
  return x;
}

template <class Operand, class Shape = detail::shape_of<Operand>, detail::when<detail::is_value(Shape::family)> = 0>
HLSCOSIM_INLINE auto operator-(const Operand& x) {
  constexpr bool is_fixed = Shape::family == detail::kind::fixed;
  // An integer's is ap_uint<1>(0) - x.
  constexpr int int_bits = (is_fixed ? Shape::int_bits : detail::larger(Shape::width, 1 + Shape::is_signed)) + 1;
  using result = detail::value_type<int_bits, Shape::frac_bits, true, is_fixed>;
  return HLSCOSIM_THROUGH(negated, detail::exact_result<result>(-Shape::template read<detail::word<result::width>>(x)),
                          x);
}

template <class Operand, class Shape = detail::shape_of<Operand>, detail::when<detail::is_value(Shape::family)> = 0>
HLSCOSIM_INLINE auto operator~(const Operand& x) {
  using result =
      detail::value_type<Shape::int_bits, Shape::frac_bits, Shape::is_signed, Shape::family == detail::kind::fixed>;
  return detail::wrapped_result<result>(~Shape::template read<detail::word<Shape::width>>(x));
}

}  // namespace hlscosim_ap
