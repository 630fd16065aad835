// ap_fixed and ap_ufixed.
#pragma once

#include "int_types.h"

#define HLSCOSIM_FIXED_PARAMETERS int Width, int IntBits, bool Signed, ap_q_mode Quant, ap_o_mode Overflow, int SatBits

namespace hlscosim_ap {

template <HLSCOSIM_FIXED_PARAMETERS>
struct ap_fixed_base : ap_number<Width, Signed, true> {
  static_assert(Signed || Overflow != AP_WRAP_SM, "AP_WRAP_SM needs a signed type");
  static_assert(SatBits >= 0 && SatBits <= Width, "the saturation bits of an ap_fixed must be 0 to its width");
  using ap_shape = detail::shape<detail::kind::fixed, Width, IntBits, Signed, Quant, Overflow, SatBits>;
  using ap_assignable = ap_fixed_base;
  using ap_parent = ap_number<Width, Signed, true>;
  using ap_value = detail::fixed_type<Width, IntBits, Signed, Quant, Overflow, SatBits>;
  static constexpr int iwidth = IntBits;
  static constexpr ap_q_mode qmode = Quant;
  static constexpr ap_o_mode omode = Overflow;

  HLSCOSIM_AP_CONSTRUCTORS(ap_fixed_base, ap_parent)
  HLSCOSIM_PROFILED(HLSCOSIM_PROFILED_COPIES(ap_fixed_base))

  // Conversions to integers truncate toward zero.
  HLSCOSIM_INLINE detail::integer_type<detail::larger(IntBits, 1), Signed> to_ap_int_base() const {
    HLSCOSIM_PROFILED(const profile::muted inner;)
    return *this;
  }
  HLSCOSIM_INLINE char to_char() const { return char(to_uint64()); }
  HLSCOSIM_INLINE int to_int() const { return int(to_uint64()); }
  HLSCOSIM_INLINE unsigned to_uint() const { return unsigned(to_uint64()); }
  HLSCOSIM_INLINE ap_slong to_int64() const { return ap_slong(to_uint64()); }
  HLSCOSIM_INLINE ap_ulong to_uint64() const { return to_ap_int_base().to_uint64(); }
  HLSCOSIM_INLINE float to_float() const { return detail::to_real<float>(*this); }
  HLSCOSIM_INLINE double to_double() const { return detail::to_real<double>(*this); }
#ifndef HLSCOSIM_NO_IOSTREAM
  std::string to_string(unsigned char radix = 2, bool with_sign = Signed) const {
    using word_type = detail::word<detail::larger(Width, detail::larger(IntBits, Width - IntBits)) + 5>;
    return detail::fixed_text(this->template ap_read<word_type>(), IntBits, Width - IntBits, radix, with_sign);
  }
#endif

  // One for each native type, as in Vitis. That makes x * 0.5 ambiguous there and here.
  HLSCOSIM_INLINE operator bool() const { return !this->is_zero(); }
  HLSCOSIM_INLINE operator float() const { return to_float(); }
  HLSCOSIM_INLINE operator double() const { return to_double(); }
  HLSCOSIM_INLINE operator long double() const { return to_double(); }
#define HLSCOSIM_TO_NATIVE(Native) \
  HLSCOSIM_INLINE operator Native() const { return static_cast<Native>(to_uint64()); }
  HLSCOSIM_TO_NATIVE(char)
  HLSCOSIM_TO_NATIVE(signed char)
  HLSCOSIM_TO_NATIVE(unsigned char)
  HLSCOSIM_TO_NATIVE(short)
  HLSCOSIM_TO_NATIVE(unsigned short)
  HLSCOSIM_TO_NATIVE(int)
  HLSCOSIM_TO_NATIVE(unsigned)
  HLSCOSIM_TO_NATIVE(long)
  HLSCOSIM_TO_NATIVE(unsigned long)
  HLSCOSIM_TO_NATIVE(long long)
  HLSCOSIM_TO_NATIVE(unsigned long long)
#undef HLSCOSIM_TO_NATIVE

  ap_ulong bits_to_uint64() const { return ap_ulong(this->V); }
  ap_fixed_base& setBits(ap_ulong bits) {
    this->V = bits;
    return *this;
  }

  // Unlike bit(), this counts from the binary point.
  bool get_bit(int index) const { return this->bit(index + Width - IntBits); }
  HLSCOSIM_INLINE bool is_neg() const { return Signed && this->bit(Width - 1); }
  int wl() const { return Width; }
  int iwl() const { return IntBits; }
  ap_q_mode q_mode() const { return Quant; }
  ap_o_mode o_mode() const { return Overflow; }
  int n_bits() const { return SatBits; }

  // These move the binary point and lose nothing.
  template <int Distance>
  HLSCOSIM_INLINE detail::fixed_type<Width, IntBits + Distance, Signed> lshift() const {
    return detail::exact_result<detail::fixed_type<Width, IntBits + Distance, Signed>>(this->V.cell);
  }
  template <int Distance>
  HLSCOSIM_INLINE detail::fixed_type<Width, IntBits - Distance, Signed> rshift() const {
    return lshift<-Distance>();
  }
};

#if __cplusplus < 201703L
template <HLSCOSIM_FIXED_PARAMETERS>
constexpr int ap_fixed_base<Width, IntBits, Signed, Quant, Overflow, SatBits>::iwidth;
template <HLSCOSIM_FIXED_PARAMETERS>
constexpr ap_q_mode ap_fixed_base<Width, IntBits, Signed, Quant, Overflow, SatBits>::qmode;
template <HLSCOSIM_FIXED_PARAMETERS>
constexpr ap_o_mode ap_fixed_base<Width, IntBits, Signed, Quant, Overflow, SatBits>::omode;
#endif

}  // namespace hlscosim_ap

#undef HLSCOSIM_FIXED_PARAMETERS

template <int Width, int IntBits, ap_q_mode Quant, ap_o_mode Overflow, int SatBits>
struct ap_fixed : ap_fixed_base<Width, IntBits, true, Quant, Overflow, SatBits> {
  using Base = ap_fixed_base<Width, IntBits, true, Quant, Overflow, SatBits>;
  HLSCOSIM_AP_CONSTRUCTORS(ap_fixed, Base)
};

template <int Width, int IntBits, ap_q_mode Quant, ap_o_mode Overflow, int SatBits>
struct ap_ufixed : ap_fixed_base<Width, IntBits, false, Quant, Overflow, SatBits> {
  using Base = ap_fixed_base<Width, IntBits, false, Quant, Overflow, SatBits>;
  HLSCOSIM_AP_CONSTRUCTORS(ap_ufixed, Base)
};
