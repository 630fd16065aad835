// Moves a case between its wire form and the kernel's own types. Values cross by bit width, never by sizeof, so any
// implementation of the ap types will do. It follows the user's source and its macros, so every name has a prefix.
#ifndef HLSCOSIM_GLUE_H
#define HLSCOSIM_GLUE_H

#include "hlscosim_host.h"

typedef unsigned long long hlscosim_limb;

// Up to 64 bits at any bit offset. Every word on the wire is followed by at least nine readable bytes.
inline hlscosim_limb hlscosim_get(const unsigned char* hl_word, hlscosim_size hl_low, int hl_bits) {
  hlscosim_limb hl_value;
  __builtin_memcpy(&hl_value, hl_word + hl_low / 8, 8);
  hl_value >>= hl_low % 8;
  if (hl_low % 8 + hl_bits > 64) hl_value |= hlscosim_limb(hl_word[hl_low / 8 + 8]) << (64 - hl_low % 8);
  return hl_value << (64 - hl_bits) >> (64 - hl_bits);
}

// The bits there must be zero.
inline void hlscosim_put(unsigned char* hl_word, hlscosim_size hl_low, int hl_bits, hlscosim_limb hl_value) {
  hl_value = hl_value << (64 - hl_bits) >> (64 - hl_bits);
  hlscosim_limb hl_there;
  __builtin_memcpy(&hl_there, hl_word + hl_low / 8, 8);
  hl_there |= hl_value << hl_low % 8;
  __builtin_memcpy(hl_word + hl_low / 8, &hl_there, 8);
  if (hl_low % 8 + hl_bits > 64) hl_word[hl_low / 8 + 8] |= static_cast<unsigned char>(hl_value >> (64 - hl_low % 8));
}

inline long long hlscosim_get_signed(const unsigned char* hl_word, hlscosim_size hl_low, int hl_bits) {
  return static_cast<long long>(hlscosim_get(hl_word, hl_low, hl_bits) << (64 - hl_bits)) >> (64 - hl_bits);
}

template <class hl_real>
hl_real hlscosim_get_real(const unsigned char* hl_word, hlscosim_size hl_low) {
  const hlscosim_limb hl_bits = hlscosim_get(hl_word, hl_low, 8 * sizeof(hl_real));
  hl_real hl_value;
  __builtin_memcpy(&hl_value, &hl_bits, sizeof hl_value);
  return hl_value;
}

template <class hl_real>
void hlscosim_put_real(unsigned char* hl_word, hlscosim_size hl_low, hl_real hl_value) {
  hlscosim_limb hl_bits = 0;
  __builtin_memcpy(&hl_bits, &hl_value, sizeof hl_value);
  hlscosim_put(hl_word, hl_low, 8 * sizeof hl_value, hl_bits);
}

template <int hl_bits, class hl_ap>
void hlscosim_get_ap(hl_ap& hl_value, const unsigned char* hl_word, hlscosim_size hl_low) {
  hl_value = 0;
  for (int hl_done = 0; hl_done < hl_bits; hl_done += 64) {
    const int hl_count = hl_bits - hl_done < 64 ? hl_bits - hl_done : 64;
    hl_value.range(hl_done + hl_count - 1, hl_done) = hlscosim_get(hl_word, hl_low + hl_done, hl_count);
  }
}

template <int hl_bits, class hl_ap>
void hlscosim_put_ap(const hl_ap& hl_value, unsigned char* hl_word, hlscosim_size hl_low) {
  for (int hl_done = 0; hl_done < hl_bits; hl_done += 64) {
    const int hl_count = hl_bits - hl_done < 64 ? hl_bits - hl_done : 64;
    hlscosim_put(hl_word, hl_low + hl_done, hl_count, hl_value.range(hl_done + hl_count - 1, hl_done).to_uint64());
  }
}

// The next `hl_bytes` of the case, which are padded to a whole unit.
inline const unsigned char* hlscosim_take(const unsigned char*& hl_next, hlscosim_size hl_bytes) {
  const unsigned char* hl_start = hl_next;
  hl_next += (hl_bytes + 7) / 8 * 8;
  return hl_start;
}

inline hlscosim_size hlscosim_take_count(const unsigned char*& hl_next) {
  return hlscosim_get(hlscosim_take(hl_next, 8), 0, 64);
}

inline unsigned char* hlscosim_give(const hlscosim_host* hl_host, hlscosim_size hl_bytes) {
  return hl_host->hlscosim_emit((hl_bytes + 7) / 8 * 8);
}

inline unsigned char* hlscosim_give_words(const hlscosim_host* hl_host, hlscosim_size hl_words, hlscosim_size hl_each) {
  unsigned char* hl_start = hlscosim_give(hl_host, 8 + hl_words * hl_each);
  hlscosim_put(hl_start, 0, 64, hl_words);
  return hl_start + 8;
}

// A type without its reference, pointers, extents and qualifiers.
template <class hl_type>
struct hlscosim_strip {
  typedef hl_type hl_result;
};
#define HLSCOSIM_STRIP(...) \
  template <class hl_type>  \
  struct hlscosim_strip<__VA_ARGS__> : hlscosim_strip<hl_type> {}
HLSCOSIM_STRIP(hl_type&);
HLSCOSIM_STRIP(hl_type&&);
HLSCOSIM_STRIP(hl_type*);
HLSCOSIM_STRIP(hl_type* __restrict);
HLSCOSIM_STRIP(const hl_type);
HLSCOSIM_STRIP(volatile hl_type);
HLSCOSIM_STRIP(const volatile hl_type);
#undef HLSCOSIM_STRIP
#define HLSCOSIM_STRIP_ARRAY(...)              \
  template <class hl_type, hlscosim_size hl_n> \
  struct hlscosim_strip<__VA_ARGS__ hl_type[hl_n]> : hlscosim_strip<hl_type> {}
HLSCOSIM_STRIP_ARRAY();
HLSCOSIM_STRIP_ARRAY(const);
HLSCOSIM_STRIP_ARRAY(volatile);
HLSCOSIM_STRIP_ARRAY(const volatile);
#undef HLSCOSIM_STRIP_ARRAY

// No port can be of these, but the probe must compile so that the message can name the parameter.
template <>
struct hlscosim_strip<void> : hlscosim_strip<char> {};
template <class hl_return, class... hl_all>
struct hlscosim_strip<hl_return(hl_all...)> : hlscosim_strip<char> {};

template <class hl_type>
using hlscosim_bare = typename hlscosim_strip<hl_type>::hl_result;

// What a stream or a burst_maxi carries; for any other type, itself.
template <class hl_type>
auto hlscosim_carried(hl_type* hl_port, int) -> decltype(hl_port->read())*;
template <class hl_type>
hl_type* hlscosim_carried(hl_type*, long);
template <class hl_type>
using hlscosim_element = hlscosim_bare<decltype(hlscosim_carried(static_cast<hlscosim_bare<hl_type>*>(nullptr), 0))>;

template <class hl_type>
struct hlscosim_just {
  typedef hl_type hl_result;
};
template <int hl_index, class hl_first, class... hl_rest>
struct hlscosim_nth : hlscosim_nth<hl_index - 1, hl_rest...> {};
template <class hl_first, class... hl_rest>
struct hlscosim_nth<0, hl_first, hl_rest...> : hlscosim_just<hl_first> {};

// The argument for a parameter of this type, from the address of its first element.
template <class hl_type>
struct hlscosim_argument {
  static hl_type& hl_from(void* hl_at) { return *static_cast<hl_type*>(hl_at); }
};
template <class hl_type>
struct hlscosim_argument<hl_type&> : hlscosim_argument<hl_type> {};

template <class hl_type>
struct hlscosim_argument<hl_type&&> {
  static hl_type&& hl_from(void* hl_at) { return static_cast<hl_type&&>(*static_cast<hl_type*>(hl_at)); }
};
template <class hl_type>
struct hlscosim_argument<hl_type*> {
  static hl_type* hl_from(void* hl_at) { return static_cast<hl_type*>(hl_at); }
};

// A function's return type is part 0, and its parameters follow.
template <int hl_index, class hl_return, class... hl_all>
hlscosim_nth<hl_index, hl_return, hl_all...> hlscosim_part_of(hl_return (*)(hl_all...));
#define HLSCOSIM_PART(index, ...) decltype(hlscosim_part_of<index>(&__VA_ARGS__))::hl_result

#endif
