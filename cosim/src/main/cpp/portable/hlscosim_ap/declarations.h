// The public names, with Vitis's template parameters and enumerator values.
#pragma once

#include "config.h"

#ifndef AP_INT_MAX_W
#define AP_INT_MAX_W 1024
#endif

enum ap_q_mode { AP_RND, AP_RND_ZERO, AP_RND_MIN_INF, AP_RND_INF, AP_RND_CONV, AP_TRN, AP_TRN_ZERO };
enum ap_o_mode { AP_SAT, AP_SAT_ZERO, AP_SAT_SYM, AP_WRAP, AP_WRAP_SM };
enum BaseMode { AP_BIN = 2, AP_OCT = 8, AP_DEC = 10, AP_HEX = 16 };

using ap_slong = long long;
using ap_ulong = unsigned long long;

template <int Width>
struct ap_int;
template <int Width>
struct ap_uint;
template <int Width, int IntBits, ap_q_mode Quant = AP_TRN, ap_o_mode Overflow = AP_WRAP, int SatBits = 0>
struct ap_fixed;
template <int Width, int IntBits, ap_q_mode Quant = AP_TRN, ap_o_mode Overflow = AP_WRAP, int SatBits = 0>
struct ap_ufixed;

// The operators live beside these classes, so only expressions with an ap operand ever consider them.
namespace hlscosim_ap {

template <int Width, bool Signed>
struct ap_int_base;
template <int Width, int IntBits, bool Signed = true, ap_q_mode Quant = AP_TRN, ap_o_mode Overflow = AP_WRAP,
          int SatBits = 0>
struct ap_fixed_base;
template <int Width, bool Signed, bool OfFixed = false>
struct ap_range_ref;
template <int Width, bool Signed, bool OfFixed = false>
struct ap_bit_ref;
template <int HighWidth, class High, int LowWidth, class Low>
struct ap_concat_ref;

namespace detail {

template <bool Condition>
using when = std::enable_if_t<Condition, int>;

template <int Width, bool Signed>
using integer_type = std::conditional_t<Signed, ap_int<Width>, ap_uint<Width>>;

template <int Width, int IntBits, bool Signed, ap_q_mode Quant = AP_TRN, ap_o_mode Overflow = AP_WRAP, int SatBits = 0>
using fixed_type = std::conditional_t<Signed, ap_fixed<Width, IntBits, Quant, Overflow, SatBits>,
                                      ap_ufixed<Width, IntBits, Quant, Overflow, SatBits>>;

HLSCOSIM_INLINE constexpr int larger(int a, int b) { return a > b ? a : b; }
HLSCOSIM_INLINE constexpr int smaller(int a, int b) { return a < b ? a : b; }

}  // namespace detail
}  // namespace hlscosim_ap

using hlscosim_ap::ap_bit_ref;
using hlscosim_ap::ap_concat_ref;
using hlscosim_ap::ap_fixed_base;
using hlscosim_ap::ap_int_base;
using hlscosim_ap::ap_range_ref;
