// Reads the cases of an exported testbench, and compares what the kernel makes of them.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <string>
#include <vector>

#include "../client/hlscosim/word.h"

namespace hlscosim {

// `words` is hex, between spaces: the arguments, each memory and stream before the call, the results, and each memory
// and stream after it. A memory or a stream starts with its length.
struct Case {
  const char* name;
  const char* words;
};

class Vector {
 public:
  Vector(const Case& given, size_t number) : name_(given.name), next_(given.words), number_(number) {}

  bool failed() const { return wrong_ > 0; }

  template <class T>
  void load(T& value) {
    Word<T>::load(value, take<T>().data());
  }

  // Guard words lie on both sides, so that a write just outside the memory shows.
  template <class T>
  T* load_memory(std::vector<T>& storage, size_t& words) {
    words = take_length();
    storage.assign(words + 2 * guard_words, guard<T>());
    for (size_t i = 0; i < words; ++i) load(storage[guard_words + i]);
    return storage.data() + guard_words;
  }

  template <class Stream>
  void load_stream(Stream& stream) {
    decltype(stream.read()) word;
    for (size_t left = take_length(); left > 0; --left) {
      load(word);
      stream.write(word);
    }
  }

  template <class T>
  void compare(const char* port, const T& got, long word = -1) {
    const Bytes expected = take<T>(), actual = bytes_of(got);
    if (expected == actual) return;
    complain(port + (word < 0 ? "" : "[" + std::to_string(word) + "]") + ": expected " + hex<T>(expected) + ", got " +
             hex<T>(actual));
  }

  template <class T>
  void compare_memory(const char* port, const std::vector<T>& storage) {
    const size_t words = take_length();
    for (size_t i = 0; i < words; ++i) compare(port, storage[guard_words + i], i);
    for (size_t i = 0; i < guard_words; ++i) {
      if (storage[i] != guard<T>() || storage[guard_words + words + i] != guard<T>()) {
        return complain(port + (": a write outside its " + std::to_string(words) + " words"));
      }
    }
  }

  template <class Stream>
  void compare_stream(const char* port, Stream& stream) {
    const size_t words = take_length(), got = stream.size();
    if (got != words) complain(port + (": expected " + std::to_string(words) + " words, got " + std::to_string(got)));
    for (size_t i = 0; i < words; ++i) {
      if (i < got) {
        compare(port, stream.read(), i);
      } else {
        take<decltype(stream.read())>();
      }
    }
    while (!stream.empty()) stream.read();
  }

 private:
  typedef std::vector<unsigned char> Bytes;
  enum { guard_words = 64, lines_a_case = 8 };

  size_t take_length() {
    char* end;
    const size_t length = strtoul(next_, &end, 16);
    next_ = end + 1;
    return length;
  }

  template <class T>
  Bytes take() {
    Bytes bytes(bytes_of_word(Word<T>::bits));
    const size_t digits = strchr(next_, ' ') - next_;
    for (size_t i = 0; i < digits; ++i) {
      const char digit = next_[digits - 1 - i];
      bytes[i / 2] |= (digit <= '9' ? digit - '0' : digit - 'a' + 10) << (i % 2 * 4);
    }
    next_ += digits + 1;
    return bytes;
  }

  template <class T>
  static Bytes bytes_of(const T& value) {
    Bytes bytes(bytes_of_word(Word<T>::bits));
    Word<T>::store(value, bytes.data());
    return bytes;
  }

  template <class T>
  static T guard() {
    T word;
    Word<T>::load(word, Bytes(bytes_of_word(Word<T>::bits), 0xa5).data());
    return word;
  }

  template <class T>
  static std::string hex(const Bytes& bytes) {
    std::string text = "0x";
    for (int i = (Word<T>::bits - 1) / 4; i >= 0; --i) text += "0123456789abcdef"[bytes[i / 2] >> (i % 2 * 4) & 15];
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
};

template <size_t COUNT>
int run_all(const Case (&cases)[COUNT], void (*call_top)(Vector&)) {
  const size_t failures_shown = 10;
  size_t failures = 0, done = 0;
  for (; done < COUNT && failures < failures_shown; ++done) {
    Vector vector(cases[done], done + 1);
    call_top(vector);
    failures += vector.failed();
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
