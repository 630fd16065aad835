// Describes anything that can stand in an ap expression, so that each operator and conversion is written once.
#pragma once

#include "declarations.h"
#include "words.h"

namespace hlscosim_ap {
namespace detail {

enum class kind {
  none,
  real,         // float and double
  native,       // C++ integers, enums and references to one bit
  integer,      // ap_int and ap_uint
  fixed,        // ap_fixed and ap_ufixed
  int_slice,    // range() of an integer
  fixed_slice,  // range() of a fixed-point value
  concat,
};

// The format of an operand, and the modes that apply when it is assigned to. The default modes are an integer's.
template <kind Kind, int Width, int IntBits, bool Signed, ap_q_mode Quant = AP_TRN_ZERO, ap_o_mode Overflow = AP_WRAP,
          int SatBits = 0>
struct shape {
  static constexpr kind family = Kind;
  static constexpr int width = Width, int_bits = IntBits, frac_bits = Width - IntBits, sat_bits = SatBits;
  static constexpr bool is_signed = Signed, is_ours = Kind != kind::none;
  static constexpr ap_q_mode quant = Quant;
  static constexpr ap_o_mode overflow = Overflow;

  // The raw bits, extended or truncated to a word.
  template <class Word, class Operand>
  static HLSCOSIM_INLINE Word read(const Operand& operand) {
    return operand.template ap_read<Word>();
  }
};

template <int Width, bool Signed>
using integer_shape = shape<kind::integer, Width, Width, Signed>;

using no_shape = shape<kind::none, 1, 1, false>;

template <class Native, int Width = bits_in<Native>, bool Signed = std::is_signed<Native>::value>
struct native_shape : shape<kind::native, Width, Width, Signed> {
  static constexpr bool is_ours = false;

  template <class Word>
  static HLSCOSIM_INLINE Word read(Native value) {
    return resize<Word>::from(word<Width>(value), Signed);
  }
};

template <class Real>
struct real_shape : shape<kind::real, 1, 1, true> {
  using type = Real;
  static constexpr bool is_ours = false;
};

// Overload resolution gives enums, and classes with a conversion, the native type that C++ would.
native_shape<bool, 1> native_shape_of(bool);
native_shape<char> native_shape_of(char);
native_shape<signed char> native_shape_of(signed char);
native_shape<unsigned char> native_shape_of(unsigned char);
native_shape<short> native_shape_of(short);
native_shape<unsigned short> native_shape_of(unsigned short);
native_shape<int> native_shape_of(int);
native_shape<unsigned> native_shape_of(unsigned);
native_shape<long> native_shape_of(long);
native_shape<unsigned long> native_shape_of(unsigned long);
native_shape<long long> native_shape_of(long long);
native_shape<unsigned long long> native_shape_of(unsigned long long);
native_shape<i128, 128, true> native_shape_of(i128);
native_shape<u128, 128, false> native_shape_of(u128);
real_shape<float> native_shape_of(float);
real_shape<double> native_shape_of(double);
no_shape native_shape_of(const volatile void*);  // or a pointer would pass for a bool

template <class Operand>
typename Operand::ap_shape find_shape(int);
template <class Operand>
decltype(detail::native_shape_of(std::declval<const Operand&>())) find_shape(long);
template <class Operand>
no_shape find_shape(...);

template <class Operand>
struct operand {
  using type = decltype(find_shape<Operand>(0));
};

template <class Operand>
using shape_of = typename operand<Operand>::type;

template <class Operand>
constexpr kind kind_of = shape_of<Operand>::family;

constexpr bool is_exact(kind family) { return family != kind::none && family != kind::real; }
constexpr bool is_whole(kind family) { return is_exact(family) && family != kind::fixed; }
constexpr bool is_value(kind family) { return family == kind::integer || family == kind::fixed; }

// Numbers are taken by value: a reference would need a definition for every `static const int` member passed in.
template <class Source>
using if_scalar = when<!std::is_class<Source>::value && kind_of<Source> != kind::none>;
template <class Source>
using if_ours = when<shape_of<Source>::is_ours>;
template <class Source>
using if_foreign = when<std::is_class<Source>::value && !shape_of<Source>::is_ours && kind_of<Source> != kind::none>;

// An intermediate operand, worth value * 2^-FracBits.
template <int Width, int FracBits>
struct scaled {
  using ap_shape = shape<kind::fixed, Width, Width - FracBits, true>;
  word<Width> value;

  template <class Word>
  HLSCOSIM_INLINE Word ap_read() const {
    return resize<Word>::from(value, true);
  }
};

// Selects the constructor that leaves the bits to its caller.
struct unset {};

// A result that is known to fit, so it needs no wrapping.
template <class Result, class Word>
HLSCOSIM_INLINE Result exact_result(const Word& bits) {
  Result result{unset{}};
  result.V.set_exact(bits);
  return result;
}

template <class Result, class Word>
HLSCOSIM_INLINE Result wrapped_result(const Word& bits) {
  Result result{unset{}};
  result.V.set_wrapped(bits);
  return result;
}

}  // namespace detail
}  // namespace hlscosim_ap
