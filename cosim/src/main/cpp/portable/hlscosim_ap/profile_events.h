// What a build with HLSCOSIM_PROFILE tells the recorder, a library that `hlscosim profile` links it with.
#pragma once

namespace hlscosim_ap {
namespace profile {

// The Java side lists these in the same order.
enum class event {
  store,
  copy,
  shift,
  slice,
  small_double,
  fraction_to_int,
  round_abort,
  subnormal,
  long_string,
  mixed_divide,
  divide_min,
  long_divide,
  sat_sym_compare,
  wide_to_float,
  float_range,
  xor_reduce,
};

struct subject {
  event what;
  int width, int_bits, is_signed, is_integer, quant, overflow, sat_bits;
};

enum class fate { fits, wraps, saturates };

struct observation {
  long double before, quantized, unwrapped;
  fate outcome;
  bool rounded, symmetric;
};

// How far a value is from what it would be had nothing before it overflowed. It is kept outside the value, by address,
// so that sizes stay as they are.
struct shadow {
  double excess;
  // The width of the type that saturated, or after_wrap. A clamp is meant, so it passes on no shadow but its own.
  int origin;
};
constexpr int after_wrap = 1 << 30;

extern "C" {
// `fill` is the runner's pattern for uninitialised variables, or null in a testbench.
void hlscosim_profile_load(const void* in_module, const unsigned long long* fill);
void hlscosim_profile_record(const subject* about, const observation* seen);
// While the sum of the steps is positive, this thread's conversions are the headers' own.
void hlscosim_profile_mute(int step);
// A shadow holds only while its value has the same low `bits`, so that a write behind our back ends it.
shadow hlscosim_profile_shadow(const void* value, unsigned long long bits);
void hlscosim_profile_set_shadow(const void* value, unsigned long long bits, shadow cast);
void hlscosim_profile_copy_shadow(const void* to, const void* from);
}

}  // namespace profile
}  // namespace hlscosim_ap
