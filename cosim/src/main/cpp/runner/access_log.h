// The loads, or the stores, that one call makes to one memory port.
#ifndef HLSCOSIM_ACCESS_LOG_H
#define HLSCOSIM_ACCESS_LOG_H

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

class AccessLog {
 public:
  void reset(size_t words, size_t word_size) {
    units_ = (words + 63) / 64;
    if (units_ > capacity_) {
      capacity_ = units_;
      touched_ = static_cast<uint64_t*>(realloc(touched_, 8 * capacity_));
      if (!touched_) _exit(EXIT_FAILURE);
    }
    if (units_ > 0) memset(touched_, 0, 8 * units_);
    word_size_ = word_size;
    count_ = last_bytes_ = 0;
    in_pieces_ = false;
  }

  // Hits are never merged by address, which would hide a needless second read.
  void add(size_t offset, size_t bytes, bool by_library) {
    // The compiler reports a large copy, and may then hand that same copy to the library.
    const bool repeats = by_library && offset == last_offset_ && bytes == last_bytes_;
    last_offset_ = offset;
    last_bytes_ = by_library ? 0 : bytes;
    if (repeats) return;
    const size_t first = offset / word_size_;
    const size_t words = bytes == word_size_ ? 1 : (offset + bytes - 1) / word_size_ - first + 1;
    in_pieces_ |= first * word_size_ != offset || words * word_size_ != bytes;
    count_ += words;
    for (size_t word = first; word < first + words; ++word) touched_[word / 64] |= uint64_t(1) << word % 64;
  }

  size_t wire_bytes() const { return 8 + 8 * units_; }

  // The count, or -1 if a word was accessed in pieces, and then a bit for each word.
  void write_to(unsigned char* wire) const {
    const uint64_t count = in_pieces_ ? ~uint64_t(0) : count_;
    memcpy(wire, &count, 8);
    if (units_ > 0) memcpy(wire + 8, touched_, 8 * units_);
  }

 private:
  uint64_t* touched_ = nullptr;
  size_t units_ = 0, capacity_ = 0;
  size_t word_size_ = 1;
  uint64_t count_ = 0;
  size_t last_offset_ = 0, last_bytes_ = 0;
  bool in_pieces_ = false;
};

#endif
