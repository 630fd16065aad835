// The checking build, -DHLSCOSIM_FILL: a default-constructed ap value on the stack starts as a chosen pattern, so two
// runs with different patterns expose a result that depends on it. Statics lie outside the stack and stay zero.
#pragma once

struct hlscosim_fill_state {
  unsigned long long pattern;
  unsigned long long stack_begin, stack_end;
};

// Defined by whoever builds with HLSCOSIM_FILL.
extern "C" hlscosim_fill_state hlscosim_fill;
