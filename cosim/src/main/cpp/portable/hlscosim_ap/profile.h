// The hooks of `hlscosim profile`, which no other build includes. They watch values, and change none.
#pragma once

#include "profile_events.h"
#include "result_types.h"

// The recorder tells places apart by their return addresses, so no two calls may become one.
#ifdef __clang__
#define HLSCOSIM_HOOK __attribute__((noinline, nomerge))
#else
#define HLSCOSIM_HOOK __attribute__((noinline))
#endif

// For the classes that know their format.
#define HLSCOSIM_PROFILED_COPIES(Class)                  \
  Class(const Class&) = default;                         \
  HLSCOSIM_INLINE Class& operator=(const Class& other) { \
    this->V = other.V;                                   \
    ::hlscosim_ap::profile::copied(*this);               \
    return *this;                                        \
  }

namespace hlscosim_ap {
namespace detail {
template <class Word>
HLSCOSIM_INLINE Word rounding_bias(const Word& x, int dropped, ap_q_mode mode);
}

namespace profile {

using namespace detail;

extern const unsigned long long runner_fill __asm__("hlscosim_fill") __attribute__((weak));

__attribute__((visibility("hidden"))) inline void announce_once() {
  static bool announced;
  if (!announced) hlscosim_profile_load(&announced, &runner_fill);
  announced = true;
}

// Ahead of the user's static initialisers, which store values too.
__attribute__((constructor(101))) static void announce() { announce_once(); }

struct muted {
  muted() { hlscosim_profile_mute(1); }
  ~muted() { hlscosim_profile_mute(-1); }
};

HLSCOSIM_INLINE long double power(int exponent) { return __builtin_ldexpl(1, exponent); }

// Beyond 64 bits this rounds down, which never crosses a limit of any type.
template <class Word>
HLSCOSIM_INLINE long double as_number(const Word& bits) {
  if (sizeof(Word) <= 8) return int64_t(resize<u64>::from(bits, true));
  const bool negative = is_negative(bits);
  const int dropped = larger(used_bits(negative ? ~bits : bits) - (negative ? 63 : 64), 0);
  const u64 top = low_limb(shift_down(bits, dropped, true));
  const long double kept = negative ? static_cast<long double>(int64_t(top)) : top;
  return dropped == 0 ? kept : kept * power(dropped);
}

template <class Operand, class Shape = shape_of<Operand>>
HLSCOSIM_INLINE long double raw_of(const Operand& operand) {
  return as_number(Shape::template read<word<Shape::width + !Shape::is_signed>>(operand));
}

template <class Operand>
HLSCOSIM_INLINE long double value_of(const Operand& operand) {
  return profile::raw_of(operand) * power(-shape_of<Operand>::frac_bits);
}

template <class Operand>
HLSCOSIM_INLINE auto shadow_of(const Operand& operand, int) -> decltype(void(operand.V.cell), shadow()) {
  return hlscosim_profile_shadow(&operand.V, low_limb(operand.V.cell));
}
template <class Operand>
HLSCOSIM_INLINE shadow shadow_of(const Operand&, long) {
  return {};
}

template <class Bits>
HLSCOSIM_INLINE void set_shadow(const Bits& bits, shadow cast) {
  hlscosim_profile_set_shadow(&bits, low_limb(bits.cell), cast);
}

template <class Shape>
constexpr subject subject_of(event what) {
  return {what,         Shape::width,    Shape::int_bits, Shape::is_signed, Shape::family != kind::fixed,
          Shape::quant, Shape::overflow, Shape::sat_bits};
}

template <class Shape>
HLSCOSIM_INLINE bool in_range(long double value) {
  const long double limit = power(Shape::int_bits - Shape::is_signed);
  return value < limit && value >= (Shape::is_signed ? -limit : 0);
}

// Records a value on its way into `bits`, which hold the result already.
template <class Target, class Bits>
HLSCOSIM_INLINE void arrived(event what, const Bits& bits, observation seen, shadow incoming) {
  const bool clamps = Target::overflow != AP_WRAP && Target::overflow != AP_WRAP_SM;
  shadow cast = incoming.origin == (clamps ? Target::width : after_wrap) ? incoming : shadow{};
  seen.unwrapped = seen.quantized + cast.excess;
  if (seen.outcome != fate::fits) {
    cast.excess += double(seen.quantized - profile::raw_of(bits) * power(-Target::frac_bits));
    cast.origin = seen.outcome == fate::wraps ? after_wrap : Target::width;
  }
  profile::set_shadow(bits, cast);
  const subject about = subject_of<Target>(what);
  hlscosim_profile_record(&about, &seen);
}

HLSCOSIM_HOOK inline void hit(event quirk) {
  const subject about = subject_of<no_shape>(quirk);
  hlscosim_profile_record(&about, nullptr);
}

// A double's stand-in, with the double beside it.
template <class StandIn>
struct with_real : StandIn {
  double real;
  with_real(const StandIn& stand_in, double exact) : StandIn(stand_in), real(exact) {}
};

template <class StandIn>
HLSCOSIM_INLINE with_real<StandIn> beside_real(const StandIn& stand_in, double real) {
  return {stand_in, real};
}

template <class Target, class StandIn>
HLSCOSIM_INLINE void check_source(const with_real<StandIn>& source, observation& seen) {
  seen.before = source.real;
  if (__builtin_fabs(source.real) >= power(Target::int_bits + 1)) seen.quantized = source.real;
  if (Target::family != kind::fixed && source.real > -0.5 && source.real < 0) hit(event::small_double);
  if (Target::frac_bits >= 1022 && fpclassify(source.real) == FP_SUBNORMAL) hit(event::subnormal);
}

template <class Target, class Operand, class Source = shape_of<Operand>>
HLSCOSIM_INLINE void check_source(const Operand&, observation& seen) {
  if (Target::family == kind::fixed) {
    const bool rounds = Target::quant != AP_TRN && (Target::quant != AP_TRN_ZERO || Source::is_signed);
    if (rounds && Source::frac_bits - Target::frac_bits > Source::width) hit(event::round_abort);
  } else if (Source::int_bits < 0 || (Source::int_bits == 0 && seen.before < 0)) {
    hit(event::fraction_to_int);
  }
  // A field of a word is a bit pattern, which a signed integer of its width takes whole.
  const bool is_field = is_whole(Source::family) && Source::family != kind::native && !is_value(Source::family);
  const long double span = power(Target::width);
  if (is_field && Target::family != kind::fixed && !in_range<Target>(seen.before) && seen.before < span) {
    seen.before = seen.quantized = seen.before - span;
  }
}

template <class Target, class Plan, class Bits, class Operand>
HLSCOSIM_HOOK void stored(const Bits& into, const Operand& operand) {
  using source = shape_of<Operand>;
  using word_type = word<source::width + 3>;
  const word_type x = source::template read<word_type>(operand);
  const word_type q =
      shift_down(Plan::rounds ? x + rounding_bias(x, Plan::dropped, Target::quant) : x, Plan::dropped, true);
  observation seen = {};
  seen.before = as_number(x) * power(-source::frac_bits);
  seen.quantized = as_number(q) * power(-smaller(source::frac_bits, Target::frac_bits));
  seen.rounded = (x & ones<word_type>(Plan::dropped)) != word_type(0);
  seen.symmetric = Plan::saturates && Target::overflow == AP_SAT_SYM && Target::width > 1;
  profile::check_source<Target>(operand, seen);
  if (!Plan::fits &&
      !(in_range<Target>(seen.quantized) && !(seen.symmetric && seen.quantized == -power(Target::int_bits - 1)))) {
    seen.outcome = Plan::saturates ? fate::saturates : fate::wraps;
  }
  arrived<Target>(event::store, into, seen, profile::shadow_of(operand, 0));
}

template <class Value>
HLSCOSIM_HOOK void copied(const Value& value) {
  const long double number = profile::value_of(value);
  arrived<shape_of<Value>>(event::copy, value.V, {number, number, 0, fate::fits, false, false},
                           profile::shadow_of(value, 0));
}

template <class Result, class Operand>
HLSCOSIM_HOOK Result shifted(Result result, const Operand& operand, int upward) {
  using target = shape_of<Result>;
  const long double scale = power(larger(smaller(upward, 4096), -4096)), after = profile::value_of(result);
  const long double before = profile::value_of(operand) * scale;
  const bool wraps = upward > 0 && !in_range<target>(before);
  shadow incoming = profile::shadow_of(operand, 0);
  if (incoming.origin != 0) incoming.excess *= scale;
  const observation seen = {
      before, wraps ? before : after, 0, wraps ? fate::wraps : fate::fits, upward < 0 && before != after, false};
  arrived<target>(event::shift, result.V, seen, incoming);
  return result;
}

// A field has no sign, so it holds whatever fits with one or without.
HLSCOSIM_HOOK inline void field_written(int length, long double raw) {
  const long double span = power(length);
  const subject about = {event::slice, length, length, false, true, AP_TRN, AP_WRAP, 0};
  const observation seen = {raw, raw, raw, raw < span && raw >= -span / 2 ? fate::fits : fate::wraps, false, false};
  hlscosim_profile_record(&about, &seen);
}

// Carries the operands' shadows to an exact result.
template <class Result, class Left, class Right>
HLSCOSIM_HOOK void combined(operation op, const Result& result, const Left& left, const Right& right) {
  const shadow of_left = profile::shadow_of(left, 0), of_right = profile::shadow_of(right, 0);
  const int origin = larger(of_left.origin, of_right.origin);
  if (origin == 0 || op == operation::bitwise || op == operation::remainder) return;
  const long double a = profile::value_of(left), da = of_left.origin == origin ? of_left.excess : 0;
  const long double b = profile::value_of(right), db = of_right.origin == origin ? of_right.excess : 0;
  const long double excess = op == operation::add        ? da + db
                             : op == operation::subtract ? da - db
                             : op == operation::multiply ? da * b + db * a + da * db
                                                         : (a + da) / (b + db) - a / b;
  profile::set_shadow(result.V, {double(excess), origin});
}

template <class Result, class Operand>
HLSCOSIM_INLINE Result negated(Result result, const Operand& operand) {
  profile::combined(operation::subtract, result, 0, operand);
  return result;
}

template <operation Op, class Result, class Left, class Right>
HLSCOSIM_HOOK Result divided(Result result, const Left& dividend, const Right& divisor) {
  using left = typename binary<Op, Left, Right>::left;
  using right = typename binary<Op, Left, Right>::right;
  constexpr int added = larger(right::frac_bits, 0);
  const long double a = profile::raw_of(dividend), b = profile::raw_of(divisor);
  if (binary<Op, Left, Right>::is_fixed) {
    if (a == -power(left::width - 1) && b == -1 && left::width + added >= right::width) hit(event::divide_min);
  } else if (left::is_signed != right::is_signed && (a < 0 || b < 0)) {
    const bool unsigned_is_wider = left::is_signed ? right::width > left::width : left::width > right::width;
    if (unsigned_is_wider || (Op == operation::remainder && !left::is_signed)) hit(event::mixed_divide);
  }
  if (fabsl(a) * power(added) >= power(64) && fabsl(b) >= power(32)) hit(event::long_divide);
  profile::combined(Op, result, dividend, divisor);
  return result;
}

template <class Left, class Right, class Shape = shape_of<Right>>
HLSCOSIM_INLINE void compared(const Left&, const Right& right) {
  const bool is_exposed =
      Shape::overflow == AP_SAT_SYM && Shape::width > 1 && Shape::frac_bits < shape_of<Left>::frac_bits;
  if (is_exposed && profile::raw_of(right) == -power(Shape::width - 1)) hit(event::sat_sym_compare);
}

template <class Real, class Operand, class Shape = shape_of<Operand>>
HLSCOSIM_INLINE void made_real(const Operand& operand) {
  const long double value = profile::value_of(operand), size = fabsl(value);
  if (Shape::family != kind::fixed) {
    if (!in_range<integer_shape<64, Shape::is_signed>>(value)) hit(event::wide_to_float);
  } else if (size > std::numeric_limits<Real>::max() || (size != 0 && size < std::numeric_limits<Real>::min())) {
    hit(event::float_range);
  }
}

template <class Target, class Numeral>
void parsed(const Numeral& number) {
  long double size = 0;
  for (long long i = 0; Target::family != kind::fixed && i < number.length; ++i) {
    size = size * number.base + number.digit(i);
  }
  if (size >= power(larger(Target::width, 64))) hit(event::long_string);
}

}  // namespace profile
}  // namespace hlscosim_ap
