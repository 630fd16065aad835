// Feeds the cases of an exported testbench to the kernel, and compares what it makes of them.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <string>
#include <vector>

#include "../runner/hlscosim_host.h"

namespace hlscosim {

// A scalar is one word. A memory or a stream is a length and that many words.
struct Port {
  const char* name;
  int bits;
  bool scalar;
};

// `words` is hex, between spaces: each input port before the call, and then each output port after it.
struct Case {
  const char* name;
  const char* words;
};

class Vector {
 public:
  Vector(const Case& given, size_t number) : name_(given.name), next_(given.words), number_(number) {}

  // Whether the kernel gets the case right. Both lists end with a port that has no name.
  bool passes(const Port* inputs, const Port* outputs) {
    Bytes input;
    for (; inputs->name; ++inputs) append(*inputs, input);
    input.resize(input.size() + slack);
    current() = this;
    const hlscosim_host host = {input.data(), {0, 0, 0}, place, emit, nullptr, [](bool) {}, nullptr, {0, 0}};
    hlscosim_call_top(&host);
    for (const unsigned char* got = output_.data(); outputs->name; ++outputs) compare(*outputs, got);
    for (const Memory& memory : memories_) check_guards(memory);
    return wrong_ == 0;
  }

 private:
  typedef std::vector<unsigned char> Bytes;
  enum { slack = 16, guard_bytes = 4096, guard_value = 0xa5, lines_a_case = 8 };

  struct Memory {
    const char* name;
    size_t size;
    Bytes storage;
    unsigned char* first;
  };

  static Vector*& current() {
    static Vector* vector;
    return vector;
  }

  // Guard bytes lie on both sides, so that a write just outside the memory shows.
  static void* place(int, const char* name, size_t words, size_t word_size) {
    current()->memories_.push_back(
        {name, words * word_size, Bytes(words * word_size + 3 * guard_bytes, guard_value), nullptr});
    Memory& memory = current()->memories_.back();
    memory.first =
        memory.storage.data() + 2 * guard_bytes - reinterpret_cast<size_t>(memory.storage.data()) % guard_bytes;
    return memory.first;
  }

  static unsigned char* emit(size_t bytes) {
    Vector& self = *current();
    self.emitted_ += bytes;
    self.output_.resize(self.emitted_ + slack);
    return self.output_.data() + self.emitted_ - bytes;
  }

  static size_t padded(size_t bytes) { return (bytes + 7) / 8 * 8; }

  static size_t word_bytes(const Port& port) {
    size_t bytes = 1;
    while (8 * bytes < size_t(port.bits)) bytes *= 2;
    return port.scalar ? padded((port.bits + 7) / 8) : bytes;
  }

  size_t take_length() {
    char* end;
    const size_t length = strtoul(next_, &end, 16);
    next_ = end + 1;
    return length;
  }

  Bytes take_word(const Port& port) {
    Bytes bytes(word_bytes(port));
    const size_t digits = strchr(next_, ' ') - next_;
    for (size_t i = 0; i < digits; ++i) {
      const char digit = next_[digits - 1 - i];
      bytes[i / 2] |= (digit <= '9' ? digit - '0' : digit - 'a' + 10) << (i % 2 * 4);
    }
    next_ += digits + 1;
    return bytes;
  }

  void append(const Port& port, Bytes& input) {
    const size_t words = port.scalar ? 1 : take_length();
    for (int i = 0; i < 8 && !port.scalar; ++i) input.push_back(static_cast<unsigned char>(words >> 8 * i));
    for (size_t i = 0; i < words; ++i) {
      const Bytes word = take_word(port);
      input.insert(input.end(), word.begin(), word.end());
    }
    input.resize(padded(input.size()));
  }

  void compare(const Port& port, const unsigned char*& got) {
    const size_t words = port.scalar ? 1 : take_length();
    size_t got_words = 1;
    if (!port.scalar) {
      memcpy(&got_words, got, 8);
      got += 8;
    }
    if (got_words != words) {
      complain(port.name + (": expected " + std::to_string(words) + " words, got " + std::to_string(got_words)));
    }
    for (size_t i = 0; i < words; ++i) {
      const Bytes expected = take_word(port);
      if (i < got_words && memcmp(expected.data(), got + i * expected.size(), expected.size()) != 0) {
        complain(port.name + (port.scalar ? "" : "[" + std::to_string(i) + "]") + ": expected " +
                 hex(port, expected.data()) + ", got " + hex(port, got + i * expected.size()));
      }
    }
    got += padded(got_words * word_bytes(port));
  }

  void check_guards(const Memory& memory) {
    for (const unsigned char& byte : memory.storage) {
      if (byte != guard_value && (&byte < memory.first || &byte >= memory.first + memory.size)) {
        return complain(memory.name + std::string(": a write outside its words"));
      }
    }
  }

  static std::string hex(const Port& port, const unsigned char* bytes) {
    std::string text = "0x";
    for (int i = (port.bits - 1) / 4; i >= 0; --i) text += "0123456789abcdef"[bytes[i / 2] >> (i % 2 * 4) & 15];
    return text;
  }

  void complain(const std::string& what) {
    if (wrong_ == 0) printf("FAIL case %zu \"%s\"\n", number_, name_);
    if (wrong_++ < lines_a_case) printf("  %s\n", what.c_str());
  }

  const char* name_;
  const char* next_;
  size_t number_;
  size_t wrong_ = 0;
  std::vector<Memory> memories_;
  Bytes output_;
  size_t emitted_ = 0;
};

template <size_t COUNT>
int run_all(const Port* inputs, const Port* outputs, const Case (&cases)[COUNT]) {
  const size_t failures_shown = 10;
  size_t failures = 0, done = 0;
  for (; done < COUNT && failures < failures_shown; ++done) {
    failures += !Vector(cases[done], done + 1).passes(inputs, outputs);
    fflush(stdout);
  }
  if (failures) {
    printf("FAIL: %zu of the first %zu cases\n", failures, done);
  } else {
    printf("PASS: all %zu cases agree in every bit\n", done);
  }
  return failures ? 1 : 0;
}

}  // namespace hlscosim
