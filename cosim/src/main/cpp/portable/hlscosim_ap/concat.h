// Concatenation, (high, low): read as an ap_uint, or assigned to.
#pragma once

#include "arithmetic.h"
#include "int_types.h"
#include "shifts.h"

namespace hlscosim_ap {

// Each part is a slice or another concatenation. The widths are those of their types; the lengths may be smaller.
template <int HighWidth, class High, int LowWidth, class Low>
struct ap_concat_ref {
  using ap_shape = detail::shape<detail::kind::concat, HighWidth + LowWidth, HighWidth + LowWidth, false>;
  using value_type = ap_uint<HighWidth + LowWidth>;

  High high;
  Low low;

  HLSCOSIM_INLINE ap_concat_ref(const High& high_part, const Low& low_part) : high(high_part), low(low_part) {}
  ap_concat_ref(const ap_concat_ref&) = default;

  template <class Source, detail::when<detail::kind_of<Source> != detail::kind::none> = 0>
  HLSCOSIM_INLINE ap_concat_ref& operator=(Source source) {
    const value_type bits(source);
    high = bits >> low.length();
    low = bits;
    return *this;
  }
  HLSCOSIM_INLINE ap_concat_ref& operator=(const ap_concat_ref& other) { return *this = other.get(); }

  HLSCOSIM_INLINE int length() const { return high.length() + low.length(); }
  HLSCOSIM_INLINE value_type get() const { return *this; }
  HLSCOSIM_INLINE operator ap_ulong() const { return ap_read<detail::u64>(); }

  template <class Word>
  HLSCOSIM_INLINE Word ap_read() const {
    const Word low_bits = low.template ap_read<Word>();
    return low.length() < detail::bits_in<Word> ? high.template ap_read<Word>() << low.length() | low_bits : low_bits;
  }
};

namespace detail {

template <int Width, bool Signed>
HLSCOSIM_INLINE ap_range_ref<Width, Signed> as_part(const ap_int_base<Width, Signed>& x) {
  return x.range();
}

template <int Width, bool Signed, bool OfFixed>
HLSCOSIM_INLINE ap_range_ref<Width, Signed> as_part(const ap_range_ref<Width, Signed, OfFixed>& x) {
  return {*x.owner, x.high, x.low};
}

template <int Width, bool Signed, bool OfFixed>
HLSCOSIM_INLINE ap_range_ref<Width, Signed> as_part(const ap_bit_ref<Width, Signed, OfFixed>& x) {
  return {*x.owner, x.index, x.index};
}

template <int HighWidth, class High, int LowWidth, class Low>
HLSCOSIM_INLINE ap_concat_ref<HighWidth, High, LowWidth, Low> as_part(
    const ap_concat_ref<HighWidth, High, LowWidth, Low>& x) {
  return x;
}

template <class Operand>
using part_type = decltype(detail::as_part(std::declval<const std::remove_cv_t<Operand>&>()));

template <class Native, class Shape = shape_of<Native>, when<Shape::family == kind::native && !Shape::is_ours> = 0>
using native_part = ap_uint<Shape::width>;

}  // namespace detail

template <class High, class Low>
HLSCOSIM_INLINE ap_concat_ref<detail::shape_of<High>::width, detail::part_type<High>, detail::shape_of<Low>::width,
                              detail::part_type<Low>>
operator,(const High&high, const Low&low) {
  return {detail::as_part(const_cast<const std::remove_cv_t<High>&>(high)),
          detail::as_part(const_cast<const std::remove_cv_t<Low>&>(low))};
}

// A native integer takes part with all the bits of its type.
template <class High, class Low, class = detail::part_type<High>, class Part = detail::native_part<Low>>
HLSCOSIM_INLINE auto operator,(const High& high, Low low) {
  return (high, Part(low)).get();
}

template <class High, class Low, class Part = detail::native_part<High>, class = detail::part_type<Low>>
HLSCOSIM_INLINE auto operator,(High high, const Low& low) {
  return (Part(high), low).get();
}

// Beside an ap integer these three see all of a concatenation, and Vitis gives their result the integer's sign.
#define HLSCOSIM_BITWISE_WITH_CONCAT(op)                                                                       \
  template <int HighWidth, class High, int LowWidth, class Low, class Integer,                                 \
            class Shape = detail::shape_of<Integer>, detail::when<Shape::family == detail::kind::integer> = 0> \
  HLSCOSIM_INLINE detail::integer_type<detail::larger(HighWidth + LowWidth, Shape::width), Shape::is_signed>   \
  operator op(ap_concat_ref<HighWidth, High, LowWidth, Low> a, Integer b) {                                    \
    return a.get() op b;                                                                                       \
  }                                                                                                            \
  template <int HighWidth, class High, int LowWidth, class Low, class Integer,                                 \
            detail::when<detail::kind_of<Integer> == detail::kind::integer> = 0>                               \
  HLSCOSIM_INLINE auto operator op(Integer a, ap_concat_ref<HighWidth, High, LowWidth, Low> b) {               \
    return b op a;                                                                                             \
  }
HLSCOSIM_BITWISE_WITH_CONCAT(&)
HLSCOSIM_BITWISE_WITH_CONCAT(|)
HLSCOSIM_BITWISE_WITH_CONCAT(^)
#undef HLSCOSIM_BITWISE_WITH_CONCAT

}  // namespace hlscosim_ap
