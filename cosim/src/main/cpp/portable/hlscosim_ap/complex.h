// std::complex of ap types, which the standard leaves unspecified. Like its parts, it starts uninitialised.
#pragma once

#include "fixed_types.h"

// <complex> is slow to compile, and libstdc++ lets us specialise without it.
#ifdef __GLIBCXX__
namespace std {
template <class>
class complex;
}
#else
#include <complex>
#endif

namespace hlscosim_ap {

// Each step rounds to Part, in Vitis's order.
template <class Part>
class complex_parts {
  using self = std::complex<Part>;

 public:
  using value_type = Part;

  complex_parts() = default;
  HLSCOSIM_INLINE complex_parts(const Part& re, const Part& im = Part(0)) : re_(re), im_(im) {}
  template <class Other>
  HLSCOSIM_INLINE complex_parts(const std::complex<Other>& z) : re_(z.real()), im_(z.imag()) {}

  HLSCOSIM_INLINE const Part& real() const { return re_; }
  HLSCOSIM_INLINE const Part& imag() const { return im_; }
  HLSCOSIM_INLINE void real(Part re) { re_ = re; }
  HLSCOSIM_INLINE void imag(Part im) { im_ = im; }

  HLSCOSIM_INLINE self& operator+=(Part x) { return become(re_ + x, im_); }
  HLSCOSIM_INLINE self& operator-=(Part x) { return become(re_ - x, im_); }
  HLSCOSIM_INLINE self& operator*=(Part x) { return become(re_ * x, im_ * x); }
  HLSCOSIM_INLINE self& operator/=(Part x) { return become(re_ / x, im_ / x); }

  template <class Other>
  HLSCOSIM_INLINE self& operator+=(const std::complex<Other>& z) {
    re_ += z.real();
    im_ += z.imag();
    return static_cast<self&>(*this);
  }

  template <class Other>
  HLSCOSIM_INLINE self& operator-=(const std::complex<Other>& z) {
    re_ -= z.real();
    im_ -= z.imag();
    return static_cast<self&>(*this);
  }

  template <class Other>
  HLSCOSIM_INLINE self& operator*=(const std::complex<Other>& z) {
    return become(re_ * z.real() - im_ * z.imag(), re_ * z.imag() + im_ * z.real());
  }

  template <class Other>
  self& operator/=(const std::complex<Other>& z) {
    self norm(z.real(), -z.imag());
    *this *= norm;
    norm *= z;
    return *this /= norm.real();
  }

 protected:
  HLSCOSIM_INLINE self& become(Part re, Part im) {
    re_ = re;
    im_ = im;
    return static_cast<self&>(*this);
  }

 private:
  Part re_, im_;
};

}  // namespace hlscosim_ap

// The comparisons replace the standard ones, whose T() the checking build may fill.
#define HLSCOSIM_COMPLEX(parameters, ...)                                              \
  template <parameters>                                                                \
  class complex<__VA_ARGS__> : public ::hlscosim_ap::complex_parts<__VA_ARGS__> {      \
    using part = __VA_ARGS__;                                                          \
                                                                                       \
   public:                                                                             \
    using ::hlscosim_ap::complex_parts<part>::complex_parts;                           \
    complex() = default;                                                               \
    HLSCOSIM_INLINE complex& operator=(const part& re) { return this->become(re, 0); } \
    template <class Other>                                                             \
    HLSCOSIM_INLINE complex& operator=(const complex<Other>& z) {                      \
      return this->become(z.real(), z.imag());                                         \
    }                                                                                  \
  };                                                                                   \
  template <parameters>                                                                \
  bool operator==(const complex<__VA_ARGS__>& z, const __VA_ARGS__& x) {               \
    return z.real() == x && !z.imag();                                                 \
  }                                                                                    \
  template <parameters>                                                                \
  bool operator==(const __VA_ARGS__& x, const complex<__VA_ARGS__>& z) {               \
    return z.real() == x && !z.imag();                                                 \
  }                                                                                    \
  template <parameters>                                                                \
  bool operator!=(const complex<__VA_ARGS__>& z, const __VA_ARGS__& x) {               \
    return !(z == x);                                                                  \
  }                                                                                    \
  template <parameters>                                                                \
  bool operator!=(const __VA_ARGS__& x, const complex<__VA_ARGS__>& z) {               \
    return !(z == x);                                                                  \
  }
#define HLSCOSIM_FIXED_PARAMETERS int Width, int IntBits, ap_q_mode Quant, ap_o_mode Overflow, int SatBits

namespace std {
HLSCOSIM_COMPLEX(int Width, ap_int<Width>)
HLSCOSIM_COMPLEX(HLSCOSIM_FIXED_PARAMETERS, ap_fixed<Width, IntBits, Quant, Overflow, SatBits>)
HLSCOSIM_COMPLEX(int Width, ap_uint<Width>)
HLSCOSIM_COMPLEX(HLSCOSIM_FIXED_PARAMETERS, ap_ufixed<Width, IntBits, Quant, Overflow, SatBits>)
}  // namespace std

#undef HLSCOSIM_FIXED_PARAMETERS
#undef HLSCOSIM_COMPLEX
