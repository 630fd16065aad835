// Shifts keep the type of their left operand and never round or saturate.
#pragma once

#include "result_types.h"

namespace hlscosim_ap {
namespace detail {

// A distance beyond any width acts like this one.
constexpr int longest_shift = 1 << 20;

template <class Distance, when<kind_of<Distance> != kind::fixed> = 0>
HLSCOSIM_INLINE int shift_distance(const Distance& distance) {
  using source = shape_of<Distance>;
  using word_type = word<source::width + !source::is_signed>;
  const word_type limit(longest_shift);
  return int(low_limb(clamp(source::template read<word_type>(distance), -limit, limit)));
}

template <class Distance, when<kind_of<Distance> == kind::fixed> = 0>
HLSCOSIM_INLINE int shift_distance(const Distance& distance) {
  return detail::shift_distance(distance.to_ap_int_base());
}

// A negative distance shifts down. The spare bits of an uninitialised value must not move into it, hence the wrap.
template <class Word>
HLSCOSIM_INLINE Word shift(const Word& bits, int upward, int width, bool is_signed) {
  if (upward >= 0) return upward < width ? bits << upward : Word(0);
  if (-upward >= width && !is_signed) return Word(0);
  return shift_down(wrap(bits, width, is_signed), smaller(-upward, width - 1), is_signed);
}

template <class Operand>
constexpr bool is_bit_of_integer = false;
template <int Width, bool Signed>
constexpr bool is_bit_of_integer<ap_bit_ref<Width, Signed>> = true;

// Other pairs, such as 1 << x, fall to the built-in shift as they do in Vitis.
constexpr bool has_shift(kind left, kind right, bool left_is_bit) {
  return left == kind::fixed
             ? is_exact(right)
             : is_whole(right) && (left == kind::integer || left == kind::int_slice ||
                                   (left == kind::concat && (right == kind::native || right == kind::concat)) ||
                                   (left_is_bit && right == kind::integer));
}

template <class Left, class Right, class Shape = shape_of<Left>,
          when<has_shift(kind_of<Left>, kind_of<Right>, is_bit_of_integer<Left>)> = 0>
using shift_type = std::conditional_t<
    Shape::family == kind::fixed,
    fixed_type<Shape::width, Shape::int_bits, Shape::is_signed, Shape::quant, Shape::overflow, Shape::sat_bits>,
    integer_type<Shape::width, Shape::is_signed || side<Left, Right>::borrows_sign>>;

template <class Result, class Operand>
HLSCOSIM_INLINE Result shifted(const Operand& operand, int upward) {
  using source = shape_of<Operand>;
  const word<source::width> bits = source::template read<word<source::width>>(operand);
  return HLSCOSIM_THROUGH(shifted, wrapped_result<Result>(shift(bits, upward, source::width, source::is_signed)),
                          operand, upward);
}

}  // namespace detail

template <class Left, class Right, class Result = detail::shift_type<Left, Right>>
HLSCOSIM_INLINE Result operator<<(Left x, Right distance) {
  return detail::shifted<Result>(x, detail::shift_distance(distance));
}

template <class Left, class Right, class Result = detail::shift_type<Left, Right>>
HLSCOSIM_INLINE Result operator>>(Left x, Right distance) {
  return detail::shifted<Result>(x, -detail::shift_distance(distance));
}

}  // namespace hlscosim_ap
