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
    free(piece_counts_);
    piece_counts_ = nullptr;
    words_ = words;
    word_size_ = word_size;
    count_ = last_bytes_ = 0;
  }

  void touch(size_t offset, size_t bytes) {
    for (size_t word = offset / word_size_; word * word_size_ < offset + bytes; ++word) {
      touched_[word / 64] |= uint64_t(1) << word % 64;
    }
  }

  // Hits are never merged by address, which would hide a needless second read.
  void count(size_t offset, size_t bytes, bool by_library) {
    // The compiler reports a large copy, and may then hand that same copy to the library.
    const bool repeats = by_library && offset == last_offset_ && bytes == last_bytes_;
    last_offset_ = offset;
    last_bytes_ = by_library ? 0 : bytes;
    if (repeats) return;
    const size_t end = offset + bytes;
    for (size_t word = offset / word_size_, start = word * word_size_; start < end; ++word, start += word_size_) {
      touched_[word / 64] |= uint64_t(1) << word % 64;
      if (start >= offset && start + word_size_ <= end) {
        ++count_;
      } else {
        count_piece(word, offset > start ? offset - start : 0, end - start < word_size_ ? end - start : word_size_);
      }
    }
  }

  size_t wire_bytes() const { return 8 + 8 * units_; }

  // The count, and then a bit for each word.
  void write_to(unsigned char* wire) const {
    memcpy(wire, &count_, 8);
    if (units_ > 0) memcpy(wire + 8, touched_, 8 * units_);
  }

 private:
  // A compiler may move a wide word in pieces. The word then counts as often as its busiest byte.
  void count_piece(size_t word, size_t first_byte, size_t end_byte) {
    if (!piece_counts_) piece_counts_ = static_cast<uint32_t*>(calloc(words_ * (word_size_ + 1), sizeof(uint32_t)));
    if (!piece_counts_) _exit(EXIT_FAILURE);
    uint32_t* const of_byte = piece_counts_ + word * (word_size_ + 1);
    uint32_t& most = of_byte[word_size_];
    for (size_t byte = first_byte; byte < end_byte; ++byte) {
      if (++of_byte[byte] > most) ++most, ++count_;
    }
  }

  uint64_t* touched_ = nullptr;
  uint32_t* piece_counts_ = nullptr;
  size_t units_ = 0, capacity_ = 0;
  size_t words_ = 0, word_size_ = 1;
  uint64_t count_ = 0;
  size_t last_offset_ = 0, last_bytes_ = 0;
};

#endif
