// The checking build, -DHLSCOSIM_FILL: a default-constructed ap value on the stack starts as a chosen pattern, so two
// runs with different patterns expose a result that depends on it. Statics lie outside the stack and stay zero.
//
// A constructor cannot tell `T x;` from `T x{};`, except that C++ has zeroed the second. So both are filled, unless
// the compiler makes sure that the first is never zero. Say so with
//   -DHLSCOSIM_FILL_SPARES_ZERO -ftrivial-auto-var-init=pattern -fno-lifetime-dse -fno-elide-constructors
#pragma once

struct hlscosim_fill_state {
  unsigned long long pattern;
  unsigned long long stack_begin, stack_end;
};

// Defined by whoever builds with HLSCOSIM_FILL.
extern "C" hlscosim_fill_state hlscosim_fill;
