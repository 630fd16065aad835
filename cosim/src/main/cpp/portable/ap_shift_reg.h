// ap_shift_reg: a delay line whose newest element is at address 0. See docs/cpp-headers.md.
#pragma once

#include "hlscosim_ap/stop.h"

template <class Element, unsigned Depth = 32>
class ap_shift_reg {
 public:
  ap_shift_reg() {}
  ap_shift_reg(const char*) {}
  ap_shift_reg(const ap_shift_reg&) = delete;
  ap_shift_reg& operator=(const ap_shift_reg&) = delete;

  // Returns what was at `address` before the shift.
  Element shift(Element incoming, unsigned address = Depth - 1, bool enable = true) {
    const Element outgoing = read(address);
    if (enable) {
      newest_ = (newest_ == 0 ? Depth : newest_) - 1;
      ring_[newest_] = incoming;
    }
    return outgoing;
  }

  Element read(unsigned address = Depth - 1) const {
    if (address >= Depth) {
      hlscosim_ap::detail::stop("assert", "address %u is outside an ap_shift_reg of depth %u", address, Depth);
    }
    return ring_[(newest_ + address) % Depth];
  }

 private:
  Element ring_[Depth];
  unsigned newest_ = 0;
};
