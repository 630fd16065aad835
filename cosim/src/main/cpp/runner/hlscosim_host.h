// What the runner offers the adapter, which is compiled with the kernel, for the length of one call.
#ifndef HLSCOSIM_HOST_H
#define HLSCOSIM_HOST_H

#include <stddef.h>
#include <stdint.h>

struct hlscosim_host {
  // The case, in 64-bit units: the arguments, then each memory and each stream as a word count and its words.
  const unsigned char* input;
  // What default-constructed ap values on the kernel's stack are filled with.
  uint64_t fill_pattern;
  uint64_t stack_begin;
  uint64_t stack_end;
  // Room for one memory port, flush against an unmapped region.
  void* (*place)(int slot, const char* port, size_t words, size_t word_size);
  // Appends that many zero bytes to the call's outputs. The pointer is good until the next call.
  unsigned char* (*emit)(size_t bytes);
  // Ends the call. The kind is a cause as reports spell it, or "own-assert".
  void (*stop)(const char* kind, const char* message);
};

#endif
