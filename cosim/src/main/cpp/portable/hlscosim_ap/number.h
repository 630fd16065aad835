// What integer and fixed-point values have in common.
#pragma once

#include "parsing.h"
#include "slices.h"

namespace hlscosim_ap {

template <int Width, bool Signed, bool Fixed>
struct ap_number {
  using bit_type = ap_bit_ref<Width, Signed, Fixed>;
  using range_type = ap_range_ref<Width, Signed, Fixed>;
  static constexpr int width = Width;
  static constexpr bool sign_flag = Signed;

  raw_bits<Width, Signed> V;

  // `T x;` is uninitialised and T() is zero, as for an int.
#ifdef HLSCOSIM_FILL
  HLSCOSIM_INLINE ap_number() { V.fill(); }
#else
  ap_number() = default;
#endif
  HLSCOSIM_INLINE explicit ap_number(detail::unset) {}

  HLSCOSIM_INLINE bit_type operator[](int index) { return {V, index}; }
  HLSCOSIM_INLINE bit_type bit(int index) { return {V, index}; }
  HLSCOSIM_INLINE range_type operator()(int high, int low) { return {V, high, low}; }
  HLSCOSIM_INLINE range_type range(int high, int low) { return {V, high, low}; }
  HLSCOSIM_INLINE range_type range() { return {V, Width - 1, 0}; }

  // The const forms alone would do, but g++ warns when a value that is yet to be filled reaches one.
  HLSCOSIM_INLINE bool operator[](int index) const { return bit(index); }
  HLSCOSIM_INLINE bool bit(int index) const { return const_cast<ap_number*>(this)->bit(index); }
  HLSCOSIM_INLINE range_type operator()(int high, int low) const { return range(high, low); }
  HLSCOSIM_INLINE range_type range(int high, int low) const { return const_cast<ap_number*>(this)->range(high, low); }
  HLSCOSIM_INLINE range_type range() const { return range(Width - 1, 0); }

  int length() const volatile { return Width; }
  HLSCOSIM_INLINE bool is_zero() const { return !detail::is_nonzero(V); }
  HLSCOSIM_INLINE bool operator!() const { return is_zero(); }
  int countLeadingZeros() const { return Width - detail::used_bits(range().template ap_read<detail::word<Width>>()); }

  template <class Word>
  HLSCOSIM_INLINE Word ap_read() const {
    return detail::resize<Word>::from(V.cell, Signed);
  }
};

#if __cplusplus < 201703L
template <int Width, bool Signed, bool Fixed>
constexpr int ap_number<Width, Signed, Fixed>::width;
template <int Width, bool Signed, bool Fixed>
constexpr bool ap_number<Width, Signed, Fixed>::sign_flag;
#endif

}  // namespace hlscosim_ap

// The constructors of every ap class; inherited ones would not accept a base class or a volatile copy. Copying stays
// trivial, which makes it one load and one store.
#define HLSCOSIM_AP_CONSTRUCTORS(Class, Parent)                                                                  \
  Class() = default;                                                                                             \
  HLSCOSIM_INLINE explicit Class(::hlscosim_ap::detail::unset tag) : Parent(tag) {}                              \
  template <class Source, ::hlscosim_ap::detail::if_scalar<Source> = 0>                                          \
  HLSCOSIM_INLINE Class(Source source) : Parent(::hlscosim_ap::detail::unset{}) {                                \
    ::hlscosim_ap::detail::assign<typename Class::ap_shape>(this->V, source);                                    \
  }                                                                                                              \
  template <class Source, ::hlscosim_ap::detail::if_ours<Source> = 0>                                            \
  HLSCOSIM_INLINE Class(const Source& source) : Parent(::hlscosim_ap::detail::unset{}) {                         \
    ::hlscosim_ap::detail::store<typename Class::ap_shape>(this->V,                                              \
                                                           const_cast<const std::remove_cv_t<Source>&>(source)); \
  }                                                                                                              \
  template <class Source, ::hlscosim_ap::detail::if_foreign<Source> = 0>                                         \
  HLSCOSIM_INLINE explicit Class(const Source& source) : Parent(::hlscosim_ap::detail::unset{}) {                \
    ::hlscosim_ap::detail::assign<typename Class::ap_shape>(this->V, source);                                    \
  }                                                                                                              \
  Class(const char* text, signed char radix = 0)                                                                 \
      : Class(::hlscosim_ap::detail::from_text<typename Class::ap_shape>(text, radix)) {}                        \
  template <class = void>                                                                                        \
  HLSCOSIM_INLINE void operator=(Class source) volatile {                                                        \
    const_cast<Class&>(*this) = source;                                                                          \
  }
