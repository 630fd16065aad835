// AXI4-Stream beats with side channels: hls::axis, ap_axis, ap_axiu and qdma_axis. See docs/cpp-headers.md.
#pragma once

// In angle brackets, so that these beats can also be made of AMD's ap types.
#include <ap_int.h>
#include <hls_stream.h>

#include <climits>
#include <utility>

#include "hlscosim_ap/config.h"

// Kernels repeat these definitions for older releases, which is legal only if they are spelled alike.
#define AXIS_ENABLE_DATA 0b00000001
#define AXIS_ENABLE_DEST 0b00000010
#define AXIS_ENABLE_ID 0b00000100
#define AXIS_ENABLE_KEEP 0b00001000
#define AXIS_ENABLE_LAST 0b00010000
#define AXIS_ENABLE_STRB 0b00100000
#define AXIS_ENABLE_USER 0b01000000
#define AXIS_ENABLE_ALL 0b01111111
#define AXIS_DISABLE_ALL 0b00000000
#define AXIS_DISABLE_DATA (AXIS_ENABLE_ALL ^ AXIS_ENABLE_DATA ^ AXIS_ENABLE_KEEP ^ AXIS_ENABLE_STRB)

namespace hls {

// Stands in for a signal that the bus does not have. It ignores writes, and reading it does not compile.
struct axis_disabled_signal {
  axis_disabled_signal() = default;
  template <class Value>
  axis_disabled_signal(const Value&) {}
};

}  // namespace hls

namespace hlscosim_ap {
namespace detail {

constexpr uint8_t default_signals = AXIS_ENABLE_KEEP | AXIS_ENABLE_LAST | AXIS_ENABLE_STRB;

template <size_t Width>
using axis_signal = std::conditional_t<Width == 0, hls::axis_disabled_signal, ap_uint<int(Width)>>;

template <class Data, class = void>
struct data_bytes : std::integral_constant<size_t, sizeof(Data)> {};

template <class Data>
struct data_bytes<Data, decltype(void(Data::width), void(std::declval<Data&>().V))>
    : std::integral_constant<size_t, (Data::width + 7) / 8> {};

}  // namespace detail
}  // namespace hlscosim_ap

namespace hls {

// Data may be void. With Strict, Signals must name exactly the data, user, id and dest signals that have a width.
template <class Data, size_t UserWidth = 0, size_t IdWidth = 0, size_t DestWidth = 0,
          uint8_t Signals = hlscosim_ap::detail::default_signals, bool Strict = false>
struct axis {
  static constexpr bool has_data = !std::is_void<Data>::value;
  static_assert(!Strict || (Signals & ~hlscosim_ap::detail::default_signals) ==
                               has_data * AXIS_ENABLE_DATA + (UserWidth > 0) * AXIS_ENABLE_USER +
                                   (IdWidth > 0) * AXIS_ENABLE_ID + (DestWidth > 0) * AXIS_ENABLE_DEST,
                "the AXIS_ENABLE flags do not match the widths of the signals");

#define HLSCOSIM_SIGNAL(name, ...)                \
  using Type_##name = __VA_ARGS__;                \
  Type_##name name;                               \
  Type_##name get_##name() const { return name; } \
  void set_##name(Type_##name value) { name = value; }
#define HLSCOSIM_SIDE_CHANNEL(name, width)        \
  static constexpr bool has_##name = (width) > 0; \
  HLSCOSIM_SIGNAL(name, hlscosim_ap::detail::axis_signal<(width)>)
  HLSCOSIM_SIGNAL(data, std::conditional_t<has_data, Data, axis_disabled_signal>)
  HLSCOSIM_SIDE_CHANNEL(keep, Signals& AXIS_ENABLE_KEEP ? hlscosim_ap::detail::data_bytes<Type_data>::value : 0)
  HLSCOSIM_SIDE_CHANNEL(strb, Signals& AXIS_ENABLE_STRB ? hlscosim_ap::detail::data_bytes<Type_data>::value : 0)
  HLSCOSIM_SIDE_CHANNEL(user, UserWidth)
  HLSCOSIM_SIDE_CHANNEL(last, Signals& AXIS_ENABLE_LAST ? 1 : 0)
  HLSCOSIM_SIDE_CHANNEL(id, IdWidth)
  HLSCOSIM_SIDE_CHANNEL(dest, DestWidth)
#undef HLSCOSIM_SIDE_CHANNEL
#undef HLSCOSIM_SIGNAL

  void keep_all() { keep = -1; }
};

template <class Data, uint8_t Signals = AXIS_ENABLE_DATA, size_t UserWidth = 0, size_t IdWidth = 0,
          size_t DestWidth = 0, bool Strict = true>
using axis_data = axis<Data, UserWidth, IdWidth, DestWidth, Signals | AXIS_ENABLE_DATA, Strict>;

template <size_t UserWidth, uint8_t Signals = AXIS_ENABLE_USER, size_t IdWidth = 0, size_t DestWidth = 0,
          bool Strict = true>
using axis_user = axis<void, UserWidth, IdWidth, DestWidth, Signals & AXIS_DISABLE_DATA, Strict>;

}  // namespace hls

template <int Width, size_t UserWidth = 0, size_t IdWidth = 0, size_t DestWidth = 0,
          uint8_t Signals = hlscosim_ap::detail::default_signals, bool Strict = false>
using ap_axis = hls::axis<ap_int<Width>, UserWidth, IdWidth, DestWidth, Signals, Strict>;

template <int Width, size_t UserWidth = 0, size_t IdWidth = 0, size_t DestWidth = 0,
          uint8_t Signals = hlscosim_ap::detail::default_signals, bool Strict = false>
using ap_axiu = hls::axis<ap_uint<Width>, UserWidth, IdWidth, DestWidth, Signals, Strict>;

template <int Width, size_t UserWidth, size_t IdWidth, size_t DestWidth>
using qdma_axis = hls::axis<ap_uint<Width>, UserWidth, IdWidth, DestWidth, AXIS_ENABLE_ALL ^ AXIS_ENABLE_STRB>;
