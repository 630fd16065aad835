// What becomes of a load or store that a hook reports, and the hooks on the C library's block moves.
#ifndef HLSCOSIM_TRACED_ACCESS_H
#define HLSCOSIM_TRACED_ACCESS_H

#include <stddef.h>
#include <stdint.h>

#include "hlscosim_host.h"
#include "red_zones.h"

extern "C" void hlscosim_stop(const char* kind, const char* message);

static const hlscosim_host* active_host;
static uintptr_t hlscosim_statics_begin = UINTPTR_MAX, hlscosim_statics_end;

// Passes on an access that may be to a memory port.
static inline void note_access(const void* address, size_t bytes, hlscosim_access how) {
  const hlscosim_host* host = active_host;
  const uintptr_t at = reinterpret_cast<uintptr_t>(address);
  if (host && at - host->hlscosim_watched[0] < host->hlscosim_watched[1]) host->hlscosim_touch(at, bytes, how);
}

// Also stops at one that strays from a variable of the kernel's own.
static inline void check_access(const void* address, size_t bytes, hlscosim_access how) {
  const hlscosim_host* host = active_host;
  const uintptr_t at = reinterpret_cast<uintptr_t>(address);
  if (!host || bytes == 0) return;
  const bool local = at >= host->hlscosim_fill[1] && at < host->hlscosim_fill[2];
  if (!local && (at < hlscosim_statics_begin || at >= hlscosim_statics_end)) return note_access(address, bytes, how);
  if (red_zones::any_in(at, bytes)) {
    hlscosim_stop("out-of-bounds",
                  local ? "reached outside a local array or variable" : "reached outside a static array or variable");
  }
}

// The C library is not instrumented, so the linker sends its block moves here first.
extern "C" {

void* __real_memmove(void*, const void*, size_t);
void* __real_memset(void*, int, size_t);

void* __wrap_memmove(void* to, const void* from, size_t bytes) {
  check_access(from, bytes, hlscosim_block_load);
  check_access(to, bytes, hlscosim_block_store);
  return __real_memmove(to, from, bytes);
}

void* __wrap_memset(void* to, int value, size_t bytes) {
  check_access(to, bytes, hlscosim_block_store);
  return __real_memset(to, value, bytes);
}

void* __wrap_memcpy(void* to, const void* from, size_t bytes) { return __wrap_memmove(to, from, bytes); }
}

#endif
