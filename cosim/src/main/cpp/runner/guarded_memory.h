// A memory port between two unmapped regions. A buffer can be flush against only one of them, so a case runs at each.
#ifndef HLSCOSIM_GUARDED_MEMORY_H
#define HLSCOSIM_GUARDED_MEMORY_H

#include <stdint.h>
#include <stdio.h>
#include <sys/mman.h>

#include "access_log.h"
#include "hlscosim_host.h"

class GuardedMemory {
 public:
  // Null if the system has no room.
  void* place(const char* port, size_t words, size_t word_size, bool against_end) {
    const size_t bytes = words * word_size;
    if ((!mapping_ || bytes > capacity_) && !remap(bytes)) return nullptr;
    port_ = port;
    words_ = words;
    word_size_ = word_size;
    first_ = mapping_ + GUARD_BYTES + (against_end ? capacity_ - bytes : 0);
    reads.reset(words, word_size);
    writes.reset(words, word_size);
    return first_;
  }

  uintptr_t begin() const { return reinterpret_cast<uintptr_t>(first_); }
  uintptr_t end() const { return begin() + words_ * word_size_; }

  // Logs an access if it starts within this port. Returns false if it then runs past the end.
  bool log(uintptr_t address, size_t bytes, hlscosim_access how) {
    if (address < begin() || address >= end() || bytes == 0) return true;
    if (bytes > end() - address) return false;
    if (how == hlscosim_use) {
      reads.touch(address - begin(), bytes);
      return true;
    }
    const bool loads = how == hlscosim_load || how == hlscosim_block_load;
    (loads ? reads : writes).count(address - begin(), bytes, how == hlscosim_block_load || how == hlscosim_block_store);
    return true;
  }

  // Whether a faulting address is in this port's guards; if so, says which word it would be.
  bool explain(const char* address, char* message, size_t size) const {
    if (!mapping_ || address < mapping_ || address >= mapping_ + mapped_bytes()) return false;
    const long long offset = address - first_;
    const long long unit = static_cast<long long>(word_size_);
    const long long word = offset >= 0 ? offset / unit : -((unit - 1 - offset) / unit);
    const int length = snprintf(message, size, "touched %s[%lld], but the memory has %zu words", port_, word, words_);
    if (word >= 0 && size_t(length) < size)
      snprintf(message + length, size - length, " (it needs a depth of %lld or more)", word + 1);
    return true;
  }

  AccessLog reads, writes;

 private:
  static const size_t GUARD_BYTES = size_t(1) << 32;
  static const size_t GRANULE = size_t(1) << 16;

  size_t mapped_bytes() const { return capacity_ + 2 * GUARD_BYTES; }

  bool remap(size_t bytes) {
    if (mapping_) munmap(mapping_, mapped_bytes());
    capacity_ = (bytes / GRANULE + 1) * GRANULE;
    void* region = mmap(nullptr, mapped_bytes(), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    mapping_ = region == MAP_FAILED ? nullptr : static_cast<char*>(region);
    return mapping_ && mprotect(mapping_ + GUARD_BYTES, capacity_, PROT_READ | PROT_WRITE) == 0;
  }

  char* mapping_ = nullptr;
  size_t capacity_ = 0;
  char* first_ = nullptr;
  const char* port_ = "";
  size_t words_ = 0;
  size_t word_size_ = 1;
};

#endif
