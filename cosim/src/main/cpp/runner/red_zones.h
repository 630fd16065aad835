// AddressSanitizer's instrumentation leaves a gap around each local and static variable, and marks the gaps in a shadow
// of one byte for eight. This stands in for that sanitizer's runtime, which cannot be loaded into a running JVM.
#ifndef HLSCOSIM_RED_ZONES_H
#define HLSCOSIM_RED_ZONES_H

#include <stddef.h>
#include <stdint.h>
#include <sys/mman.h>

namespace red_zones {

// Tracing.java gives the compiler this address. On x86-64, nothing else lies in the 16 TiB from here.
const uint64_t SHADOW = uint64_t(1) << 44;
const uint64_t CHUNK_BYTES = uint64_t(1) << 26;

inline signed char* shadow_of(uintptr_t address) { return reinterpret_cast<signed char*>(SHADOW + address / 8); }

// The shadow is mapped as faults call for it. Returns whether this one did.
inline bool map_if_shadow(const void* fault) {
  const uint64_t address = reinterpret_cast<uintptr_t>(fault);
  if (address - SHADOW >= SHADOW) return false;
  void* chunk = reinterpret_cast<void*>(address / CHUNK_BYTES * CHUNK_BYTES);
  return mmap(chunk, CHUNK_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0) == chunk;
}

// Frames that were left by a jump or an exception leave their marks behind.
inline void clear_stack(uintptr_t begin, uintptr_t end) {
  const uintptr_t first = reinterpret_cast<uintptr_t>(shadow_of(begin)) / 4096 * 4096;
  madvise(reinterpret_cast<void*>(first), reinterpret_cast<uintptr_t>(shadow_of(end)) - first, MADV_DONTNEED);
}

// A shadow byte is 0 if its eight bytes are a variable's, from 1 to 7 if only that many are, and otherwise negative.
inline bool any_in(uintptr_t address, size_t bytes) {
  const uintptr_t last = address + bytes - 1;
  for (; address / 8 < last / 8; address += 8) {
    if (*shadow_of(address) != 0) return true;
  }
  return *shadow_of(last) != 0 && static_cast<signed char>(last % 8) >= *shadow_of(last);
}

// What the compiler says of a static variable.
struct Static {
  uintptr_t begin, bytes, bytes_with_gap;
  const void* unused[5];

  void mark_gap(bool marked) const {
    for (uintptr_t offset = bytes / 8 * 8; offset < bytes_with_gap; offset += 8) {
      *shadow_of(begin + offset) = !marked ? 0 : offset < bytes ? bytes % 8 : -1;
    }
  }
};

}  // namespace red_zones

#endif
