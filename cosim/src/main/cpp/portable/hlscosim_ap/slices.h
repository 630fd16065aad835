// What x[i] and x.range(high, low) return.
#pragma once

#include "fields.h"
#include "formatting.h"

namespace hlscosim_ap {

template <int Width, bool Signed, bool OfFixed>
struct ap_bit_ref {
  using ap_shape = detail::shape<detail::kind::native, 1, 1, false>;

  raw_bits<Width, Signed>* owner;
  int index;

  HLSCOSIM_INLINE ap_bit_ref(raw_bits<Width, Signed>& bits, int position) : owner(&bits), index(position) {
    if (index < 0 || index >= Width)
      detail::stop("assert", "bit %d is outside bits %d..0 of its value", index, Width - 1);
  }
  ap_bit_ref(const ap_bit_ref&) = default;

  // Any value but zero sets the bit.
  template <class Source, detail::when<detail::kind_of<Source> != detail::kind::none> = 0>
  HLSCOSIM_INLINE ap_bit_ref& operator=(Source source) {
    detail::set_field(owner->cell, Width, Signed, index, 1, detail::is_nonzero(source));
    return *this;
  }
  HLSCOSIM_INLINE ap_bit_ref& operator=(const ap_bit_ref& other) { return *this = other.get(); }

  HLSCOSIM_INLINE bool get() const { return detail::get_field(owner->cell, index, 1); }
  HLSCOSIM_INLINE operator bool() const { return get(); }
  HLSCOSIM_INLINE bool to_bool() const { return get(); }
  HLSCOSIM_INLINE bool operator~() const { return !get(); }
  int length() const { return 1; }
#ifndef HLSCOSIM_NO_IOSTREAM
  std::string to_string() const { return get() ? "1" : "0"; }
#endif

  template <class Word>
  HLSCOSIM_INLINE Word ap_read() const {
    return Word(get());
  }
};

// Reads as an ap_uint as wide as the whole value. With high < low the bits are in reverse order.
template <int Width, bool Signed, bool OfFixed>
struct ap_range_ref {
  using ap_shape = detail::shape<OfFixed ? detail::kind::fixed_slice : detail::kind::int_slice, Width, Width, false>;
  using ap_assignable = ap_range_ref;

  raw_bits<Width, Signed>* owner;
  int high, low;

  HLSCOSIM_INLINE ap_range_ref(raw_bits<Width, Signed>& bits, int first, int last)
      : owner(&bits), high(first), low(last) {
    if (high < 0 || high >= Width || low < 0 || low >= Width) {
      detail::stop("assert", "range(%d, %d) is outside bits %d..0 of its value", high, low, Width - 1);
    }
  }
  ap_range_ref(const ap_range_ref&) = default;

  // As in Vitis, a fixed-point value gives its raw bits to a slice of a fixed-point value, and its integer part to any
  // other.
  template <class Source, detail::when<detail::is_whole(detail::kind_of<Source>) ||
                                       (OfFixed && detail::kind_of<Source> == detail::kind::fixed)> = 0>
  HLSCOSIM_INLINE ap_range_ref& operator=(Source source) {
    return write(source);
  }
  template <class Source, detail::when<detail::kind_of<Source> == detail::kind::real ||
                                       (!OfFixed && detail::kind_of<Source> == detail::kind::fixed)> = 0>
  HLSCOSIM_INLINE ap_range_ref& operator=(Source source) {
    return write(ap_uint<Width>(source));
  }
  HLSCOSIM_INLINE ap_range_ref& operator=(const ap_range_ref& other) { return write(other); }
  ap_range_ref& operator=(const char* text) { return write(ap_uint<Width>(text)); }

  HLSCOSIM_INLINE int length() const { return (high < low ? low - high : high - low) + 1; }
  HLSCOSIM_INLINE ap_uint<Width> get() const { return *this; }
  HLSCOSIM_INLINE ap_uint<Width> to_ap_int_base() const { return *this; }
  HLSCOSIM_INLINE operator ap_ulong() const { return to_uint64(); }
  HLSCOSIM_INLINE char to_char() const { return char(to_uint64()); }
  HLSCOSIM_INLINE int to_int() const { return int(to_uint64()); }
  HLSCOSIM_INLINE unsigned to_uint() const { return unsigned(to_uint64()); }
  HLSCOSIM_INLINE long to_long() const { return long(to_uint64()); }
  HLSCOSIM_INLINE unsigned long to_ulong() const { return to_uint64(); }
  HLSCOSIM_INLINE ap_slong to_int64() const { return ap_slong(to_uint64()); }
  HLSCOSIM_INLINE ap_ulong to_uint64() const { return ap_read<detail::u64>(); }
  // Up to 64 bits the built-in ~ applies, as in Vitis; beyond, it would lose bits.
  template <int Bits = Width, detail::when<(Bits > 64)> = 0>
  ap_uint<Bits> operator~() const {
    return ~get();
  }
  bool and_reduce() const { return count_ones() == length(); }
  bool or_reduce() const { return count_ones() != 0; }
  bool xor_reduce() const { return count_ones() % 2 != 0; }
#ifndef HLSCOSIM_NO_IOSTREAM
  std::string to_string(signed char radix = 2) const { return get().to_string(radix); }
#endif

  template <class Word>
  HLSCOSIM_INLINE Word ap_read() const {
    if (__builtin_expect(high >= low, true)) return detail::get_bits<Word>(*owner, low, length());
    return detail::resize<Word>::from(read_reversed(*owner, high, length()), false);
  }

 private:
  using whole = detail::word<Width>;

  int count_ones() const { return detail::count_ones(ap_read<whole>()); }

  template <class Source>
  HLSCOSIM_INLINE ap_range_ref& write(const Source& source) {
    using shape = detail::shape_of<Source>;
    using word_type = detail::word<detail::smaller(Width, shape::width)>;
    const word_type bits = shape::template read<word_type>(source);
    HLSCOSIM_PROFILED(profile::field_written(length(), profile::raw_of(source));)
    if (__builtin_expect(high >= low, true)) {
      detail::set_bits(*owner, low, length(), bits, shape::is_signed);
    } else {
      *owner = written_reversed(*owner, high, length(), detail::resize<whole>::from(bits, shape::is_signed));
    }
    return *this;
  }

  // These take copies, so that the rare path does not force the value out of its registers.
  __attribute__((noinline)) static whole read_reversed(raw_bits<Width, Signed> from, int start, int count) {
    return detail::reversed(detail::get_bits<whole>(from, start, count), count);
  }
  __attribute__((noinline)) static raw_bits<Width, Signed> written_reversed(raw_bits<Width, Signed> into, int start,
                                                                            int count, whole bits) {
    detail::set_bits(into, start, count, detail::reversed(bits, count), false);
    return into;
  }
};

}  // namespace hlscosim_ap
