// What the runner offers the code that is compiled with the kernel, for the length of one call. It may follow any of a
// user's macros, so every name here has a prefix, and it includes nothing.
#ifndef HLSCOSIM_HOST_H
#define HLSCOSIM_HOST_H

typedef decltype(sizeof(0)) hlscosim_size;

// A use is a load or a store that is not counted.
enum hlscosim_access { hlscosim_use, hlscosim_load, hlscosim_store, hlscosim_block_load, hlscosim_block_store };

struct hlscosim_host {
  // The case, in 64-bit units: the arguments, then each memory and each stream as a word count and its words.
  const unsigned char* hlscosim_input;
  // The pattern for default-constructed ap values, and the two ends of the stack that it applies to.
  unsigned long long hlscosim_fill[3];
  // Room for one memory port, by slot, name, words and word size, flush against an unmapped region.
  void* (*hlscosim_place)(int, const char*, hlscosim_size, hlscosim_size);
  // Appends that many zero bytes to the call's outputs. The pointer is good until the next call.
  unsigned char* (*hlscosim_emit)(hlscosim_size);
  // Ends the call, with a kind and a message. The kind is a cause as reports spell it, or "own-assert".
  void (*hlscosim_end)(const char*, const char*);
  // Starts and ends the part of the call that is the kernel's own, whose accesses are traced.
  void (*hlscosim_watch)(bool);
  // Takes each access, by address and size, that starts within the watched range: an address and a length.
  void (*hlscosim_touch)(hlscosim_size, hlscosim_size, hlscosim_access);
  hlscosim_size hlscosim_watched[2];
};

// The generated part: takes the ports, calls the top function and gives the ports back.
extern "C" void hlscosim_call_top(const hlscosim_host*);

#endif
