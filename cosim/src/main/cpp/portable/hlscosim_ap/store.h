// Quantization and overflow.
#pragma once

#include "operand.h"
#ifdef HLSCOSIM_PROFILE
#include "profile.h"
#endif

namespace hlscosim_ap {
namespace detail {

// What to add to x so that dropping its low bits rounds by `mode`.
template <class Word>
HLSCOSIM_INLINE Word rounding_bias(const Word& x, int dropped, ap_q_mode mode) {
  const Word below_half = ones<Word>(dropped - 1);
  switch (mode) {
    case AP_RND:
      return below_half + Word(1);
    case AP_RND_MIN_INF:
      return below_half;
    case AP_RND_ZERO:
      return below_half + Word(is_negative(x));
    case AP_RND_INF:
      return below_half + Word(!is_negative(x));
    case AP_RND_CONV:
      return below_half + Word(bit_at(x, dropped));
    default:
      return -Word(is_negative(x)) & ones<Word>(dropped);
  }
}

template <class Word>
HLSCOSIM_INLINE Word saturate(const Word& q, int width, bool is_signed, ap_o_mode mode) {
  const Word high = ones<Word>(width - is_signed);
  // Vitis leaves -1 in the range of a symmetric type of one bit.
  const Word low = !is_signed ? Word(0) : mode == AP_SAT_SYM && width > 1 ? -high : ~high;
  const Word limited = clamp(q, low, high);
  return mode == AP_SAT_ZERO && limited != q ? Word(0) : limited;
}

// AP_WRAP with saturation bits, and AP_WRAP_SM. Vitis reads the lowest lost bit from the value before rounding.
template <class Word>
Word wrap_specially(Word q, const Word& unrounded, int width, bool is_signed, ap_o_mode mode, int sat_bits) {
  const Word limit = saturate(q, width, is_signed, AP_SAT);
  if (limit == q) return q;
  if (mode == AP_WRAP_SM) {
    const bool reflect = sat_bits == 0   ? bit_at(unrounded, width) != bit_at(q, width - 1)
                         : sat_bits == 1 ? bit_at(q, width - 1) != is_negative(q)
                                         : bit_at(q, width - sat_bits) == is_negative(q);
    if (reflect) q = ~q;
  }
  const Word kept = ones<Word>(width - sat_bits);
  return (q & kept) | (is_signed ? limit & ~kept : ~kept);
}

// A conversion reduced to constants.
template <class Target, class Source>
struct conversion {
  // Longer shifts than these give the same result.
  static constexpr int dropped = smaller(larger(Source::frac_bits - Target::frac_bits, 0), Source::width + 1);
  static constexpr int added = smaller(larger(Target::frac_bits - Source::frac_bits, 0), Target::width + 1);

  static constexpr bool rounds = dropped > 0 && Target::quant != AP_TRN &&
                                 (Target::quant != AP_TRN_ZERO || Source::is_signed);
  static constexpr int spare_bits =
      (Target::int_bits - Target::is_signed) - (Source::int_bits - Source::is_signed) - rounds;
  static constexpr bool fits =
      std::is_same<Target, Source>::value || ((Target::is_signed || !Source::is_signed) &&
                                              spare_bits >= int(Target::overflow == AP_SAT_SYM && Source::is_signed));
  static constexpr bool saturates = !fits && Target::overflow != AP_WRAP && Target::overflow != AP_WRAP_SM;
  static constexpr bool wraps_specially =
      !fits && !saturates && (Target::overflow == AP_WRAP_SM || Target::sat_bits > 0);

  // Plain wrapping needs only the low bits; everything else needs the whole value, with its sign.
  static constexpr bool needs_sign = rounds || saturates || wraps_specially;
  static constexpr int whole_bits = larger(Source::width + !Source::is_signed + added, dropped + 1) + rounds;
  using word_type = word<needs_sign     ? larger(whole_bits, Target::width + 2)
                         : dropped != 0 ? larger(larger(Source::width, dropped + 1), Target::width)
                                        : larger(Target::width, added + 1)>;
};

// Every conversion that can round or overflow ends here.
template <class Target, class Bits, class Operand>
HLSCOSIM_INLINE void store(Bits& into, const Operand& operand) {
  using source = shape_of<Operand>;
  using plan = conversion<Target, source>;
  using word_type = typename plan::word_type;
  const word_type x = source::template read<word_type>(operand);
  word_type q = x;
  if (plan::rounds) q = q + rounding_bias(x, plan::dropped, Target::quant);
  if (plan::dropped > 0) q = shift_down(q, plan::dropped, source::is_signed);
  if (plan::added > 0) q = shift_up(q, plan::added);
  if (plan::saturates) q = saturate(q, Target::width, Target::is_signed, Target::overflow);
  if (plan::wraps_specially) {
    const word_type unrounded = plan::rounds ? shift_down(x, plan::dropped, true) : q;
    q = wrap_specially(q, unrounded, Target::width, Target::is_signed, Target::overflow, Target::sat_bits);
  }
  if (plan::fits || plan::saturates) {
    into.set_exact(q);
  } else {
    into.set_wrapped(q);
  }
  HLSCOSIM_PROFILED(profile::stored<Target, plan>(into, operand);)
}

// A double or a text can have any number of bits. Its stand-in converts to Target as it would: it has two more
// fraction bits, the lower one set if anything was cut off, and bit `top` of its magnitude stands for all higher ones.
template <class Target>
struct stand_in {
  static constexpr int frac_bits = Target::frac_bits + 2, top = larger(Target::width + 3, 61);
  using type = scaled<top + 2, frac_bits>;
  using word_type = word<top + 2>;
};

template <class Word>
Word stand_in_bits(Word magnitude, int top, bool too_large, bool negative) {
  magnitude = (magnitude & ones<Word>(top)) | Word(too_large) << top;
  return negative ? -magnitude : magnitude;
}

}  // namespace detail
}  // namespace hlscosim_ap
