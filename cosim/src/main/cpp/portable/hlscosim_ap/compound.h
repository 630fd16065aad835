// x op= y is x = x op y, and ++x is x += 1.
#pragma once

#include "arithmetic.h"
#include "shifts.h"

namespace hlscosim_ap {
namespace detail {

// Vitis truncates a fixed-point y before it combines it with an integer x.
template <class Target, class Right, when<kind_of<Right> == kind::fixed && kind_of<Target> != kind::fixed> = 0>
HLSCOSIM_INLINE auto partner_of(const Right& y) {
  return y.to_ap_int_base();
}

template <class Target, class Right, when<kind_of<Right> != kind::fixed || kind_of<Target> == kind::fixed> = 0>
HLSCOSIM_INLINE const Right& partner_of(const Right& y) {
  return y;
}

}  // namespace detail

// Left is a reference for a variable, and a value for a slice.
#define HLSCOSIM_COMPOUND(op)                                                                              \
  template <class Left, class Right, class Target = typename std::remove_reference_t<Left>::ap_assignable, \
            detail::when<detail::is_exact(detail::kind_of<Right>)> = 0>                                    \
  HLSCOSIM_INLINE Left operator op##=(Left&& x, Right y) {                                                 \
    Target& target = x;                                                                                    \
    target = target op detail::partner_of<Target>(y);                                                      \
    return x;                                                                                              \
  }
HLSCOSIM_COMPOUND(+)
HLSCOSIM_COMPOUND(-)
HLSCOSIM_COMPOUND(*)
HLSCOSIM_COMPOUND(/)
HLSCOSIM_COMPOUND(%)
HLSCOSIM_COMPOUND(&)
HLSCOSIM_COMPOUND(|)
HLSCOSIM_COMPOUND(^)
HLSCOSIM_COMPOUND(<<)
HLSCOSIM_COMPOUND(>>)
#undef HLSCOSIM_COMPOUND

#define HLSCOSIM_STEP(op, compound)                                         \
  template <class Operand, class = typename Operand::ap_value>              \
  HLSCOSIM_INLINE Operand& operator op(Operand& x) {                        \
    return x compound true;                                                 \
  }                                                                         \
  template <class Operand>                                                  \
  HLSCOSIM_INLINE typename Operand::ap_value operator op(Operand& x, int) { \
    const typename Operand::ap_value before = x;                            \
    x compound true;                                                        \
    return before;                                                          \
  }
HLSCOSIM_STEP(++, +=)
HLSCOSIM_STEP(--, -=)
#undef HLSCOSIM_STEP

}  // namespace hlscosim_ap
