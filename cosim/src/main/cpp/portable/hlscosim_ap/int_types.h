// ap_int and ap_uint.
#pragma once

#include "number.h"

namespace hlscosim_ap {

template <int Width, bool Signed>
struct ap_int_base : ap_number<Width, Signed, false> {
  using ap_shape = detail::integer_shape<Width, Signed>;
  using ap_assignable = ap_int_base;
  using ap_parent = ap_number<Width, Signed, false>;
  using ap_value = detail::integer_type<Width, Signed>;
  using RetType = detail::native_64<Signed>;

  HLSCOSIM_AP_CONSTRUCTORS(ap_int_base, ap_parent)
  HLSCOSIM_PROFILED(HLSCOSIM_PROFILED_COPIES(ap_int_base))

  // The only implicit conversion, so that, as in Vitis, even `if (x)` sees the low 64 bits.
  HLSCOSIM_INLINE operator RetType() const { return RetType(to_uint64()); }
  HLSCOSIM_INLINE bool to_bool() const { return !this->is_zero(); }
  HLSCOSIM_INLINE char to_char() const { return char(to_uint64()); }
  HLSCOSIM_INLINE signed char to_schar() const { return static_cast<signed char>(to_uint64()); }
  HLSCOSIM_INLINE unsigned char to_uchar() const { return static_cast<unsigned char>(to_uint64()); }
  HLSCOSIM_INLINE short to_short() const { return short(to_uint64()); }
  HLSCOSIM_INLINE unsigned short to_ushort() const { return static_cast<unsigned short>(to_uint64()); }
  HLSCOSIM_INLINE int to_int() const { return int(to_uint64()); }
  HLSCOSIM_INLINE unsigned to_uint() const { return unsigned(to_uint64()); }
  HLSCOSIM_INLINE long to_long() const { return long(to_uint64()); }
  HLSCOSIM_INLINE unsigned long to_ulong() const { return to_uint64(); }
  HLSCOSIM_INLINE ap_slong to_int64() const { return ap_slong(to_uint64()); }
  HLSCOSIM_INLINE ap_ulong to_uint64() const { return this->template ap_read<detail::u64>(); }
  HLSCOSIM_INLINE float to_float() const { return detail::to_real<float>(*this); }
  HLSCOSIM_INLINE double to_double() const { return detail::to_real<double>(*this); }
#ifndef HLSCOSIM_NO_IOSTREAM
  std::string to_string(signed char radix = 2, bool with_sign = Signed) const {
    return detail::integer_text(this->template ap_read<detail::word<Width + 1>>(), Width, radix, with_sign);
  }
#endif

  ap_int_base& get() { return *this; }
  ap_value read() const volatile { return *this; }
  void write(ap_int_base source) volatile { *this = source; }

  HLSCOSIM_INLINE bool iszero() const { return this->is_zero(); }
  HLSCOSIM_INLINE bool sign() const { return Signed && test(Width - 1); }
  HLSCOSIM_INLINE bool test(int index) const { return this->bit(index); }
  HLSCOSIM_INLINE bool get_bit(int index) const { return this->bit(index); }
  HLSCOSIM_INLINE void set_bit(int index, bool value) { this->bit(index) = value; }
  HLSCOSIM_INLINE void set(int index, bool value = true) { set_bit(index, value); }
  HLSCOSIM_INLINE void clear(int index) { set_bit(index, false); }
  HLSCOSIM_INLINE void invert(int index) { set_bit(index, !test(index)); }
  HLSCOSIM_INLINE void b_not() { *this = ~*this; }

  // As in Vitis, set(x) with an unsigned ap value assigns it.
  template <int SourceWidth>
  void set(const ap_int_base<SourceWidth, false>& source) {
    *this = source;
  }

  // These three change the value in place.
  ap_int_base& reverse() {
    HLSCOSIM_PROFILED(const profile::muted inner;)
    return *this = this->range(0, Width - 1);
  }
  ap_int_base& lrotate(int distance) { return rotate(distance, distance); }
  ap_int_base& rrotate(int distance) { return rotate(distance, Width - distance); }

  bool and_reduce() const { return this->range().and_reduce(); }
  bool nand_reduce() const { return !and_reduce(); }
  bool or_reduce() const { return !this->is_zero(); }
  bool nor_reduce() const { return !or_reduce(); }
  bool xor_reduce() const {
    HLSCOSIM_PROFILED(if (Width % 2 != 0 && Width < 64 && sign()) profile::hit(profile::event::xor_reduce);)
    return this->range().xor_reduce();
  }
  bool xnor_reduce() const { return !xor_reduce(); }

  template <int LowWidth, bool LowSigned>
  HLSCOSIM_INLINE auto concat(const ap_int_base<LowWidth, LowSigned>& low) const {
    return (*this, low);
  }

 private:
  ap_int_base& rotate(int asked, int upward) {
    if (asked < 0 || asked >= Width) detail::stop("assert", "rotation by %d is outside 0..%d", asked, Width - 1);
    HLSCOSIM_PROFILED(const profile::muted inner;)
    const ap_uint<Width> bits = *this;
    return *this = bits << upward | bits >> (Width - upward);
  }
};

}  // namespace hlscosim_ap

template <int Width>
struct ap_int : ap_int_base<Width, true> {
  using Base = ap_int_base<Width, true>;
  HLSCOSIM_AP_CONSTRUCTORS(ap_int, Base)
};

template <int Width>
struct ap_uint : ap_int_base<Width, false> {
  using Base = ap_int_base<Width, false>;
  HLSCOSIM_AP_CONSTRUCTORS(ap_uint, Base)
};

template <int Width>
using ap_bigint = ap_int<Width>;
template <int Width>
using ap_biguint = ap_uint<Width>;
