// The bits of an ap value: its member V.
#pragma once

#include "fill.h"
#include "floating.h"

namespace hlscosim_ap {
namespace detail {

// Sized and aligned as in Vitis: 1, 2, 4 or 8 bytes, then whole limbs.
template <int Width>
using cell = std::conditional_t<
    Width <= 8, uint8_t,
    std::conditional_t<Width <= 16, uint16_t, std::conditional_t<Width <= 64, word<Width>, limbs<(Width + 63) / 64>>>>;

template <bool Signed>
using native_64 = std::conditional_t<Signed, ap_slong, ap_ulong>;

}  // namespace detail

// As in Vitis, the bits of the cell above Width repeat the sign, or are zero if there is none.
template <int Width, bool Signed>
struct raw_bits {
  static_assert(Width >= 1 && Width <= 32768, "the width of an ap type must be 1 to 32768");
  using ap_shape = detail::integer_shape<Width, Signed>;
  using ap_assignable = raw_bits;
  using cell_type = detail::cell<Width>;

  cell_type cell;

#ifdef HLSCOSIM_PROFILE
  raw_bits() = default;
  HLSCOSIM_INLINE raw_bits(const raw_bits& other) { *this = other; }
  HLSCOSIM_INLINE raw_bits& operator=(const raw_bits& other) {
    cell = other.cell;
    profile::hlscosim_profile_copy_shadow(this, &other);
    return *this;
  }
#endif

  template <class Source, detail::when<detail::is_whole(detail::kind_of<Source>)> = 0>
  HLSCOSIM_INLINE raw_bits& operator=(Source source) {
    HLSCOSIM_PROFILED(profile::field_written(Width, profile::raw_of(source)); const profile::muted inner;)
    detail::store<ap_shape>(*this, source);
    HLSCOSIM_PROFILED(profile::set_shadow(*this, {});)
    return *this;
  }

  HLSCOSIM_INLINE operator detail::native_64<Signed>() const { return ap_read<detail::u64>(); }

  template <class Word>
  HLSCOSIM_INLINE Word ap_read() const {
    return detail::resize<Word>::from(cell, Signed);
  }

  template <class Word>
  HLSCOSIM_INLINE void set_exact(const Word& bits) {
    cell = detail::resize<cell_type>::from(bits, Signed);
    HLSCOSIM_PROFILED(profile::set_shadow(*this, {});)
  }

  template <class Word>
  HLSCOSIM_INLINE void set_wrapped(const Word& bits) {
    const detail::word<Width> low = detail::resize<detail::word<Width>>::from(bits, Signed);
    set_exact(Width == detail::bits_in<cell_type> ? low : detail::wrap(low, Width, Signed));
  }

#ifdef HLSCOSIM_FILL
  // A large array pays this for each element, and a sanitizer's hooks would cost several times the work.
  __attribute__((noinline, no_sanitize_thread, no_sanitize_address)) void fill() {
    const uintptr_t address = reinterpret_cast<uintptr_t>(this);
    if (address < hlscosim_fill.stack_begin || address >= hlscosim_fill.stack_end) return;
#ifdef HLSCOSIM_FILL_SPARES_ZERO
    __asm__("" : "+m"(cell));  // makes the bytes count as initialised
    if (!detail::is_nonzero(*this)) return;
#endif
    detail::limbs_of<cell_type> pattern;
    for (detail::u64& limb : pattern.limb) limb = hlscosim_fill.pattern;
    set_wrapped(pattern);
  }
#endif
};

}  // namespace hlscosim_ap
