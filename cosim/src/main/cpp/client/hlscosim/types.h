// What Java must know of a C++ type: how to read it as a scalar, and its name.
#ifndef HLSCOSIM_TYPES_H
#define HLSCOSIM_TYPES_H

#include <ap_fixed.h>
#include <ap_int.h>

#include <string>

#include "../hlscosim.h"
#include "word.h"

namespace hlscosim {
namespace detail {

template <class T, class = void>
struct Type {
  static constexpr hlscosim_encoding encoding = HLSCOSIM_RAW;
};

template <int BITS, bool SIGNED>
struct IntegerType {
  static constexpr hlscosim_encoding encoding = SIGNED ? HLSCOSIM_SIGNED : HLSCOSIM_UNSIGNED;
  static std::string name() { return (SIGNED ? "ap_int<" : "ap_uint<") + std::to_string(BITS) + ">"; }
};

template <int W, int I, ap_q_mode Q, ap_o_mode O, int N, bool SIGNED>
struct FixedType {
  static constexpr hlscosim_encoding encoding = HLSCOSIM_RAW;
  static std::string name() {
    const char* rounding = Q == AP_RND           ? "AP_RND"
                           : Q == AP_RND_ZERO    ? "AP_RND_ZERO"
                           : Q == AP_RND_MIN_INF ? "AP_RND_MIN_INF"
                           : Q == AP_RND_INF     ? "AP_RND_INF"
                           : Q == AP_RND_CONV    ? "AP_RND_CONV"
                           : Q == AP_TRN_ZERO    ? "AP_TRN_ZERO"
                                                 : "AP_TRN";
    const char* overflow = O == AP_SAT        ? "AP_SAT"
                           : O == AP_SAT_ZERO ? "AP_SAT_ZERO"
                           : O == AP_SAT_SYM  ? "AP_SAT_SYM"
                           : O == AP_WRAP_SM  ? "AP_WRAP_SM"
                                              : "AP_WRAP";
    return (SIGNED ? "ap_fixed<" : "ap_ufixed<") + std::to_string(W) + "," + std::to_string(I) + "," + rounding + "," +
           overflow + "," + std::to_string(N) + ">";
  }
};

template <int W>
struct Type<ap_int<W>> : IntegerType<W, true> {};
template <int W>
struct Type<ap_uint<W>> : IntegerType<W, false> {};
template <int W, int I, ap_q_mode Q, ap_o_mode O, int N>
struct Type<ap_fixed<W, I, Q, O, N>> : FixedType<W, I, Q, O, N, true> {};
template <int W, int I, ap_q_mode Q, ap_o_mode O, int N>
struct Type<ap_ufixed<W, I, Q, O, N>> : FixedType<W, I, Q, O, N, false> {};

template <class T>
struct Type<T, std::enable_if_t<std::is_integral<T>::value>> : IntegerType<Word<T>::bits, std::is_signed<T>::value> {};
template <class T>
struct Type<T, std::enable_if_t<std::is_enum<T>::value>> : Type<std::underlying_type_t<T>> {};
template <class T>
struct Type<T, std::enable_if_t<std::is_floating_point<T>::value>> {
  static_assert(sizeof(T) <= 8, "long double has no Java counterpart");
  static constexpr hlscosim_encoding encoding = HLSCOSIM_RAW;
  static std::string name() { return sizeof(T) == 4 ? "float" : "double"; }
};

}  // namespace detail
}  // namespace hlscosim

#endif
