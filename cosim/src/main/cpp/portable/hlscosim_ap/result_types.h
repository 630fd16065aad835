// The type of each binary operator's result.
#pragma once

#include "operand.h"

namespace hlscosim_ap {
namespace detail {

enum class operation { add, subtract, multiply, divide, remainder, bitwise };

struct format {
  int int_bits, frac_bits;
  bool is_signed;
};

constexpr format result_format(operation op, format a, format b) {
  const bool is_signed = a.is_signed || b.is_signed;
  const int int_bits = larger(a.int_bits + (is_signed && !a.is_signed), b.int_bits + (is_signed && !b.is_signed));
  const int frac_bits = larger(a.frac_bits, b.frac_bits);
  switch (op) {
    case operation::add:
      return {int_bits + 1, frac_bits, is_signed};
    case operation::subtract:
      return {int_bits + 1, frac_bits, true};
    case operation::multiply:
      return {a.int_bits + b.int_bits, a.frac_bits + b.frac_bits, is_signed};
    case operation::divide:
      return {a.int_bits + b.frac_bits + b.is_signed, a.frac_bits + larger(-b.frac_bits, 0), is_signed};
    case operation::remainder:
      return {smaller(a.int_bits, b.int_bits + (a.is_signed && !b.is_signed)), 0, a.is_signed};
    default:
      return {int_bits, frac_bits, is_signed};
  }
}

template <int IntBits, int FracBits, bool Signed, bool Fixed>
using value_type =
    std::conditional_t<Fixed, fixed_type<IntBits + FracBits, IntBits, Signed>, integer_type<IntBits, Signed>>;

// In Vitis a slice of a fixed-point value takes part in arithmetic as an unsigned long long. So does a concatenation,
// unless its partner is another.
constexpr bool acts_as_native(kind self, kind partner) {
  return self == kind::fixed_slice || (self == kind::concat && partner != kind::concat);
}

constexpr bool has_ap_operators(kind self, kind partner) {
  return is_exact(self) && is_exact(partner) && self != kind::native && !acts_as_native(self, partner);
}

constexpr bool has_operation(operation op, kind left, kind right) {
  return (has_ap_operators(left, right) || has_ap_operators(right, left)) &&
         (op != operation::remainder || (is_whole(left) && is_whole(right)));
}

template <class Operand>
constexpr bool is_slice_of_signed = false;
template <int Width>
constexpr bool is_slice_of_signed<ap_range_ref<Width, true>> = true;

// How an operator sees one of its operands.
template <class Self, class Partner>
struct side
    : std::conditional_t<acts_as_native(kind_of<Self>, kind_of<Partner>), native_shape<ap_ulong>, shape_of<Self>> {
  // Beside an ap integer, Vitis sizes the result as if a slice had its owner's sign.
  static constexpr bool borrows_sign = is_slice_of_signed<Self> && kind_of<Partner> == kind::integer;
};

template <class Side>
constexpr format format_of() {
  return {Side::int_bits, Side::frac_bits, Side::is_signed || Side::borrows_sign};
}

template <operation Op, class Left, class Right, bool = has_operation(Op, kind_of<Left>, kind_of<Right>)>
struct binary {};

template <operation Op, class Left, class Right>
struct binary<Op, Left, Right, true> {
  using left = side<Left, Right>;
  using right = side<Right, Left>;
  static constexpr bool is_fixed = left::family == kind::fixed || right::family == kind::fixed;

  // Vitis gives n / x and n % x, for a native n, the type of x / n and x % n.
  static constexpr bool swapped = left::family == kind::native && is_value(right::family);
  static constexpr format result = swapped ? result_format(Op, format_of<right>(), format_of<left>())
                                           : result_format(Op, format_of<left>(), format_of<right>());
  using type = value_type<result.int_bits, result.frac_bits, result.is_signed, is_fixed>;
};

}  // namespace detail
}  // namespace hlscosim_ap
