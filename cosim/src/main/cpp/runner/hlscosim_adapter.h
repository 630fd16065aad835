// Moves a case between its wire form and the kernel's own types. Words cross by bit width, never by sizeof, so any
// implementation of the ap types will do. Included once, by the generated adapter.
#ifndef HLSCOSIM_ADAPTER_H
#define HLSCOSIM_ADAPTER_H

#include <ap_fixed.h>
#include <ap_int.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <exception>
#include <new>

#include "hlscosim_host.h"

namespace hlscosim {

static const hlscosim_host* active_host;

constexpr size_t word_bytes(int bits) { return bits <= 8 ? 1 : 2 * word_bytes((bits + 1) / 2); }

constexpr size_t padded(size_t bytes) { return (bytes + 7) / 8 * 8; }

// An ap value, in limbs of 64 bits. `bytes` is its size on the wire.
template <class T>
void load(T& value, int bits, const unsigned char* from, size_t bytes) {
  value = 0;
  for (int low = 0; low < bits; low += 64) {
    unsigned long long limb = 0;
    memcpy(&limb, from + low / 8, bytes < 8 ? bytes : 8);
    value.range(low + 64 < bits ? low + 63 : bits - 1, low) = limb;
  }
}

template <class T>
void store(const T& value, int bits, unsigned char* to, size_t bytes) {
  for (int low = 0; low < bits; low += 64) {
    const unsigned long long limb = value.range(low + 64 < bits ? low + 63 : bits - 1, low).to_uint64();
    memcpy(to + low / 8, &limb, bytes < 8 ? bytes : 8);
  }
}

#define HLSCOSIM_NATIVE_SCALAR(T)                                                                            \
  inline void load(T& value, int, const unsigned char* from, size_t) { memcpy(&value, from, sizeof value); } \
  inline void store(const T& value, int, unsigned char* to, size_t) { memcpy(to, &value, sizeof value); }
HLSCOSIM_NATIVE_SCALAR(bool)
HLSCOSIM_NATIVE_SCALAR(float)
HLSCOSIM_NATIVE_SCALAR(double)
#undef HLSCOSIM_NATIVE_SCALAR

// The ports of one call. They are taken, and then given back, in the order of the wire form.
class Frame {
 public:
  explicit Frame(const hlscosim_host* host) : host_(host), next_(host->input) {}

  template <int BITS, class T>
  void take_scalar(T& value) {
    load(value, BITS, advance(padded((BITS + 7) / 8)), 8);
  }

  template <int BITS, class T>
  void give_scalar(const T& value) {
    store(value, BITS, host_->emit(padded((BITS + 7) / 8)), 8);
  }

  template <int BITS>
  ap_uint<BITS>* take_memory(int slot, const char* port, size_t& words) {
    words = take_count();
    const unsigned char* from = advance(padded(words * word_bytes(BITS)));
    ap_uint<BITS>* memory = static_cast<ap_uint<BITS>*>(host_->place(slot, port, words, sizeof(ap_uint<BITS>)));
    for (size_t i = 0; i < words; ++i) {
      load(*new (memory + i) ap_uint<BITS>(0), BITS, from + i * word_bytes(BITS), word_bytes(BITS));
    }
    return memory;
  }

  template <int BITS>
  void give_memory(const ap_uint<BITS>* memory, size_t words) {
    unsigned char* to = give_image(words, word_bytes(BITS));
    for (size_t i = 0; i < words; ++i) store(memory[i], BITS, to + i * word_bytes(BITS), word_bytes(BITS));
  }

  template <int BITS, class Stream>
  void take_stream(Stream& stream) {
    const size_t words = take_count();
    const unsigned char* from = advance(padded(words * word_bytes(BITS)));
    for (size_t i = 0; i < words; ++i) {
      ap_uint<BITS> word = 0;
      load(word, BITS, from + i * word_bytes(BITS), word_bytes(BITS));
      stream.write(word);
    }
  }

  template <int BITS, class Stream>
  void give_stream(Stream& stream) {
    const size_t words = stream.size();
    unsigned char* to = give_image(words, word_bytes(BITS));
    for (size_t i = 0; i < words; ++i) store(stream.read(), BITS, to + i * word_bytes(BITS), word_bytes(BITS));
  }

 private:
  const unsigned char* advance(size_t bytes) {
    next_ += bytes;
    return next_ - bytes;
  }

  size_t take_count() {
    uint64_t count;
    memcpy(&count, advance(8), 8);
    return count;
  }

  unsigned char* give_image(uint64_t words, size_t bytes_each) {
    unsigned char* to = host_->emit(8 + padded(words * bytes_each));
    memcpy(to, &words, 8);
    return to + 8;
  }

  const hlscosim_host* host_;
  const unsigned char* next_;
};

}  // namespace hlscosim

// The generated part: takes the ports, calls the top function and gives the ports back.
static void hlscosim_call_top(hlscosim::Frame& frame);

#ifdef HLSCOSIM_PORTABLE_HEADERS
hlscosim_fill_state hlscosim_fill;
#endif

// The runner takes any change in this library's data for a static variable of the kernel's, so a call leaves none.
static void hlscosim_attach(const hlscosim_host* host) {
  hlscosim::active_host = host;
#ifdef HLSCOSIM_PORTABLE_HEADERS
  hlscosim_fill =
      host ? hlscosim_fill_state{host->fill_pattern, host->stack_begin, host->stack_end} : hlscosim_fill_state{0, 0, 0};
#endif
}

extern "C" void hlscosim_stop(const char* kind, const char* message) {
  const hlscosim_host* host = hlscosim::active_host;
  hlscosim_attach(nullptr);
  if (host) host->stop(kind, message);
  fprintf(stderr, "%s\n", message);
  abort();
}

// The linker sends the kernel's assert() here.
extern "C" void __wrap___assert_fail(const char* condition, const char* file, unsigned line, const char*) {
  const char* slash = strrchr(file, '/');
  char message[1024];
  snprintf(message, sizeof message, "%s:%u: %s", slash ? slash + 1 : file, line, condition);
  hlscosim_stop("own-assert", message);
}

extern "C" void hlscosim_call(const hlscosim_host* host) {
  char thrown[1024] = "";
  hlscosim_attach(host);
  try {
    hlscosim::Frame frame(host);
    hlscosim_call_top(frame);
  } catch (const std::exception& error) {
    snprintf(thrown, sizeof thrown, "threw an exception: %s", error.what());
  } catch (...) {
    snprintf(thrown, sizeof thrown, "threw an exception");
  }
  if (thrown[0]) hlscosim_stop("crash", thrown);
  hlscosim_attach(nullptr);
}

#endif
