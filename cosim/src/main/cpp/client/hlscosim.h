// Calls hlscosim's Java goldens from C. Build with `$(hlscosim flags)`; see docs/golden-from-cpp.md.
// Any thread may call any function. The first call starts a JVM inside this process.
#ifndef HLSCOSIM_H
#define HLSCOSIM_H

#include <stddef.h>
#include <stdint.h>

// What every call returns. Anything but HLSCOSIM_OK comes with hlscosim_message().
typedef enum {
  HLSCOSIM_OK = 0,
  HLSCOSIM_MISMATCH = 1,   // the kernel departs from the golden
  HLSCOSIM_BAD_INPUT = 2,  // a wrong name, key or buffer, or no JVM
  HLSCOSIM_FAULT = 3,      // the golden refuses the call as illegal
  HLSCOSIM_EXCEPTION = 4   // Java threw
} hlscosim_status;

// What a scalar's bits mean. Memories and streams are always taken as raw bits.
typedef enum { HLSCOSIM_RAW = 0, HLSCOSIM_UNSIGNED = 1, HLSCOSIM_SIGNED = 2 } hlscosim_encoding;

// A variable of the testbench's, bound to a port by name. A scalar is one word, and a stream is the words that it
// holds, oldest first. Each word is little-endian and takes hlscosim_word_bytes(bits) bytes.
typedef struct hlscosim_port {
  const char* name;
  hlscosim_encoding encoding;
  int bits;
  void* data;
  size_t words;     // updated by hlscosim_run and hlscosim_draw
  size_t capacity;  // the words that `data` has room for
  int constant;     // never written; hlscosim_draw pins such an argument to its value
  // Optional. Points `data` at room for more words and raises `capacity`.
  void (*grow)(struct hlscosim_port* port, size_t words);
  void* context;  // for `grow`
} hlscosim_port;

// An open golden. Zero is none.
typedef uint64_t hlscosim_golden;

// Opens a built-in by name, or a .java file or jar. `config` is null, or as in "DATA_BW=8 INT_BITS=3".
static inline hlscosim_status hlscosim_open(const char* kernel, const char* config, hlscosim_golden* golden);

// Does to the ports what the kernel would. After an error they are as they were.
static inline hlscosim_status hlscosim_run(hlscosim_golden golden, hlscosim_port* ports, size_t count);

// Call this before the kernel: it runs the golden on a copy of the ports. Run the kernel only if it succeeds.
static inline hlscosim_status hlscosim_expect(hlscosim_golden golden, hlscosim_port* ports, size_t count);

// Call this after the kernel, on the same thread: it compares every bit of the ports with what was expected.
static inline hlscosim_status hlscosim_check(hlscosim_golden golden, hlscosim_port* ports, size_t count);

// Fills the ports with the first legal case of `hlscosim verify --seed` from position `*next` on, and moves `*next`
// past it. `bounds` is null, or as in "op=sum n_rows=1..8".
static inline hlscosim_status hlscosim_draw(hlscosim_golden golden, uint64_t seed, const char* bounds, uint64_t* next,
                                            hlscosim_port* ports, size_t count);

// Records each later run and check. The vector file appears when the golden is closed or the program exits.
static inline hlscosim_status hlscosim_record(hlscosim_golden golden, const char* path);

static inline hlscosim_status hlscosim_close(hlscosim_golden golden);

// Converts one value with the Java library. The ports are named after their types: "ap_fixed<8,3,AP_RND>", and for
// `from` also "float" or "double".
static inline hlscosim_status hlscosim_cast(const hlscosim_port* from, const hlscosim_port* to);

// The message of this thread's last call, valid until its next.
static inline const char* hlscosim_message(void);

// The bytes that hold a word: a power of two.
static inline size_t hlscosim_word_bytes(int bits) {
  size_t bytes = 1;
  while (bits > 0 && bytes * 8 < (size_t)bits) bytes *= 2;
  return bytes;
}

static inline hlscosim_port hlscosim_scalar(const char* name, hlscosim_encoding encoding, int bits, void* value) {
  const hlscosim_port port = {name, encoding, bits, value, 1, 1, 0, NULL, NULL};
  return port;
}

// A memory, where `words` equals `capacity`, or a stream.
static inline hlscosim_port hlscosim_buffer(const char* name, int bits, void* data, size_t words, size_t capacity) {
  const hlscosim_port port = {name, HLSCOSIM_RAW, bits, data, words, capacity, 0, NULL, NULL};
  return port;
}

#include "hlscosim/calls.h"

#endif
