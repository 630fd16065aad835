// The hooks of a kernel that is compiled with -fsanitize=kernel-address.
#ifndef HLSCOSIM_BOUNDS_HOOKS_H
#define HLSCOSIM_BOUNDS_HOOKS_H

#include "red_zones.h"
#include "traced_access.h"

#define HLSCOSIM_BOUNDS_HOOKS(bytes)                                                     \
  void __asan_load##bytes##_noabort(void* at) { check_access(at, bytes, hlscosim_use); } \
  void __asan_store##bytes##_noabort(void* at) { check_access(at, bytes, hlscosim_use); }

extern "C" {

HLSCOSIM_BOUNDS_HOOKS(1)
HLSCOSIM_BOUNDS_HOOKS(2)
HLSCOSIM_BOUNDS_HOOKS(4)
HLSCOSIM_BOUNDS_HOOKS(8)
HLSCOSIM_BOUNDS_HOOKS(16)

void __asan_loadN_noabort(void* at, size_t bytes) { check_access(at, bytes, hlscosim_use); }
void __asan_storeN_noabort(void* at, size_t bytes) { check_access(at, bytes, hlscosim_use); }
void __asan_before_dynamic_init(const char*) {}
void __asan_after_dynamic_init() {}

void __asan_handle_no_return() {
  if (active_host) red_zones::clear_stack(active_host->hlscosim_fill[1], active_host->hlscosim_fill[2]);
}

void __asan_register_globals(const red_zones::Static* statics, size_t count) {
  for (const red_zones::Static* each = statics; each < statics + count; ++each) {
    each->mark_gap(true);
    if (each->begin < hlscosim_statics_begin) hlscosim_statics_begin = each->begin;
    if (each->begin + each->bytes_with_gap > hlscosim_statics_end)
      hlscosim_statics_end = each->begin + each->bytes_with_gap;
  }
}

void __asan_unregister_globals(const red_zones::Static* statics, size_t count) {
  for (size_t i = 0; i < count; ++i) statics[i].mark_gap(false);
}
}

#endif
