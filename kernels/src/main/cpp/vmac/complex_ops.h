// Complex arithmetic on ap_fixed. The operators of std::complex keep their operands' type, and so would round each
// product. These form the exact result, and convert it once to the type that the caller names.
#ifndef COMPLEX_OPS_H
#define COMPLEX_OPS_H

#include <ap_fixed.h>
#include <ap_int.h>

#include <complex>

namespace cx {

template <class R, class T>
std::complex<R> mul(const std::complex<T>& a, const std::complex<T>& b) {
#pragma HLS INLINE
  return std::complex<R>(R(a.real() * b.real() - a.imag() * b.imag()), R(a.real() * b.imag() + a.imag() * b.real()));
}

// a conj(b), without negating b: the most negative value has no negation in its own type.
template <class R, class T>
std::complex<R> mul_conj(const std::complex<T>& a, const std::complex<T>& b) {
#pragma HLS INLINE
  return std::complex<R>(R(a.real() * b.real() + a.imag() * b.imag()), R(a.imag() * b.real() - a.real() * b.imag()));
}

template <class R, class T>
std::complex<R> add(const std::complex<T>& a, const std::complex<T>& b) {
#pragma HLS INLINE
  return std::complex<R>(R(a.real() + b.real()), R(a.imag() + b.imag()));
}

// Applies R's rounding and overflow modes to both parts.
template <class R, class T>
std::complex<R> requantize(const std::complex<T>& a) {
#pragma HLS INLINE
  return std::complex<R>(R(a.real()), R(a.imag()));
}

template <class T>
std::complex<T> from_bits(const ap_uint<T::width>& re_bits, const ap_uint<T::width>& im_bits) {
#pragma HLS INLINE
  T re = 0;
  T im = 0;
  re.range(T::width - 1, 0) = re_bits;
  im.range(T::width - 1, 0) = im_bits;
  return std::complex<T>(re, im);
}

// Lane 0 is the lowest in a word, and in a lane the real part is the lower.
template <class T, int WORD_W>
std::complex<T> get_lane(const ap_uint<WORD_W>& word, int lane) {
#pragma HLS INLINE
  const int W = T::width;
  const int low = 2 * W * lane;
  return from_bits<T>(word.range(low + W - 1, low), word.range(low + 2 * W - 1, low + W));
}

template <class T, int WORD_W>
void set_lane(ap_uint<WORD_W>& word, int lane, const std::complex<T>& value) {
#pragma HLS INLINE
  const int W = T::width;
  const int low = 2 * W * lane;
  const T re = value.real();
  const T im = value.imag();
  word.range(low + W - 1, low) = ap_uint<W>(re.range(W - 1, 0));
  word.range(low + 2 * W - 1, low + W) = ap_uint<W>(im.range(W - 1, 0));
}

}  // namespace cx

#endif
