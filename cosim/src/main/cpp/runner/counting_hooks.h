// The hooks of a kernel that is compiled with -fsanitize=thread, which reports every load and store.
#ifndef HLSCOSIM_COUNTING_HOOKS_H
#define HLSCOSIM_COUNTING_HOOKS_H

#include "traced_access.h"

#define HLSCOSIM_ACCESS_HOOKS(bytes)                                                     \
  void __tsan_read##bytes(void* at) { note_access(at, bytes, hlscosim_load); }           \
  void __tsan_write##bytes(void* at) { note_access(at, bytes, hlscosim_store); }         \
  void __tsan_unaligned_read##bytes(void* at) { note_access(at, bytes, hlscosim_load); } \
  void __tsan_unaligned_write##bytes(void* at) { note_access(at, bytes, hlscosim_store); }

// Atomics, which the guards of local statics use, are replaced by their hooks, so these must do the work.
#define HLSCOSIM_ATOMIC_UPDATE(bits, name, builtin)                                            \
  uint##bits##_t __tsan_atomic##bits##_##name(uint##bits##_t* at, uint##bits##_t value, int) { \
    return builtin(at, value, __ATOMIC_SEQ_CST);                                               \
  }
#define HLSCOSIM_ATOMIC_SWAP(bits, name)                                                                           \
  int __tsan_atomic##bits##_compare_exchange_##name(uint##bits##_t* at, uint##bits##_t* old, uint##bits##_t value, \
                                                    int, int) {                                                    \
    return __atomic_compare_exchange_n(at, old, value, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);                 \
  }
#define HLSCOSIM_ATOMIC_HOOKS(bits)                                                                                    \
  uint##bits##_t __tsan_atomic##bits##_load(uint##bits##_t* at, int) { return __atomic_load_n(at, __ATOMIC_SEQ_CST); } \
  void __tsan_atomic##bits##_store(uint##bits##_t* at, uint##bits##_t value, int) {                                    \
    __atomic_store_n(at, value, __ATOMIC_SEQ_CST);                                                                     \
  }                                                                                                                    \
  uint##bits##_t __tsan_atomic##bits##_compare_exchange_val(uint##bits##_t* at, uint##bits##_t old,                    \
                                                            uint##bits##_t value, int, int) {                          \
    return __sync_val_compare_and_swap(at, old, value);                                                                \
  }                                                                                                                    \
  HLSCOSIM_ATOMIC_UPDATE(bits, exchange, __atomic_exchange_n)                                                          \
  HLSCOSIM_ATOMIC_UPDATE(bits, fetch_add, __atomic_fetch_add)                                                          \
  HLSCOSIM_ATOMIC_UPDATE(bits, fetch_sub, __atomic_fetch_sub)                                                          \
  HLSCOSIM_ATOMIC_UPDATE(bits, fetch_and, __atomic_fetch_and)                                                          \
  HLSCOSIM_ATOMIC_UPDATE(bits, fetch_nand, __atomic_fetch_nand)                                                        \
  HLSCOSIM_ATOMIC_UPDATE(bits, fetch_or, __atomic_fetch_or)                                                            \
  HLSCOSIM_ATOMIC_UPDATE(bits, fetch_xor, __atomic_fetch_xor)                                                          \
  HLSCOSIM_ATOMIC_SWAP(bits, strong)                                                                                   \
  HLSCOSIM_ATOMIC_SWAP(bits, weak)

extern "C" {

HLSCOSIM_ACCESS_HOOKS(1)
HLSCOSIM_ACCESS_HOOKS(2)
HLSCOSIM_ACCESS_HOOKS(4)
HLSCOSIM_ACCESS_HOOKS(8)
HLSCOSIM_ACCESS_HOOKS(16)
HLSCOSIM_ATOMIC_HOOKS(8)
HLSCOSIM_ATOMIC_HOOKS(16)
HLSCOSIM_ATOMIC_HOOKS(32)
HLSCOSIM_ATOMIC_HOOKS(64)

void __tsan_read_range(void* at, size_t bytes) { note_access(at, bytes, hlscosim_load); }
void __tsan_write_range(void* at, size_t bytes) { note_access(at, bytes, hlscosim_store); }
void __tsan_atomic_thread_fence(int) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }
void __tsan_atomic_signal_fence(int) {}
void __tsan_init() {}
void __tsan_func_entry(void*) {}
void __tsan_func_exit() {}
void __tsan_vptr_read(void**) {}
void __tsan_vptr_update(void**, void*) {}

void* __tsan_memcpy(void* to, const void* from, size_t bytes) { return __wrap_memmove(to, from, bytes); }
void* __tsan_memmove(void* to, const void* from, size_t bytes) { return __wrap_memmove(to, from, bytes); }
void* __tsan_memset(void* to, int value, size_t bytes) { return __wrap_memset(to, value, bytes); }
}

#endif
