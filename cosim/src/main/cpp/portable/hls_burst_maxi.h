// hls::burst_maxi: an m_axi port whose bursts the kernel requests itself. See docs/cpp-headers.md.
#pragma once

#include <ap_int.h>

#include "hlscosim_ap/bursts.h"

namespace hls {

// Copies share their requests, which must all be finished when the last copy goes.
template <class Element>
class burst_maxi {
  static_assert((sizeof(Element) & (sizeof(Element) - 1)) == 0,
                "the size of a burst_maxi's element must be a power of two");

 public:
  burst_maxi(Element* memory) : memory_(memory), port_(new hlscosim_ap::detail::burst_port) {}
  burst_maxi(const burst_maxi& other) : memory_(other.memory_), port_(other.port_) { ++port_->users; }
  burst_maxi& operator=(const burst_maxi&) = delete;

  // Out of line, because g++ takes the inlined count for a use after free.
  __attribute__((noinline)) ~burst_maxi() noexcept(false) {
    if (--port_->users != 0) return;
    const char* const missing = port_->unfinished();
    delete port_;
    if (missing) hlscosim_ap::detail::stop("assert", "burst_maxi: the port ends while it waits for %s", missing);
  }

  void read_request(size_t offset, unsigned length) { read_request_unaligned(offset * sizeof(Element), length); }
  void write_request(size_t offset, unsigned length) { write_request_unaligned(offset * sizeof(Element), length); }

  template <class Access = Element>
  void read_request_unaligned(size_t byte_offset, unsigned length) {
    port_->request_read(burst_of<Access>(byte_offset, length));
  }

  template <class Access = Element>
  void write_request_unaligned(size_t byte_offset, unsigned length) {
    port_->request_write(burst_of<Access>(byte_offset, length));
  }

  template <class Access = Element>
  std::remove_const_t<Access> read() {
    std::remove_const_t<Access> value;
    memcpy(static_cast<void*>(&value), reinterpret_cast<const char*>(memory_) + port_->next_read(sizeof value),
           sizeof value);
    return value;
  }

  // Bit i of `byte_enables` lets byte i through.
  template <class Access = Element, class Value>
  void write(Value given, ap_int<sizeof(Access)> byte_enables = -1) {
    const Access value = static_cast<Access>(given);
    const char* const from = reinterpret_cast<const char*>(&value);
    char* const to = reinterpret_cast<char*>(memory_) + port_->next_write(sizeof value);
    if (byte_enables == -1) {
      memcpy(to, from, sizeof value);
      return;
    }
    for (int i = 0; i < int(sizeof value); ++i) {
      if (byte_enables[i]) to[i] = from[i];
    }
  }

  void write_response() { port_->respond(); }

 private:
  Element* memory_;
  hlscosim_ap::detail::burst_port* port_;

  template <class Access>
  static hlscosim_ap::detail::burst burst_of(size_t byte_offset, unsigned length) {
    static_assert(sizeof(Access) <= sizeof(Element), "a burst_maxi access cannot be wider than the port");
    return {byte_offset, byte_offset + length * sizeof(Access), sizeof(Access)};
  }
};

}  // namespace hls
