// The answer to a batch: a header, then for each case a record of status, size and bytes.
#ifndef HLSCOSIM_REPLY_H
#define HLSCOSIM_REPLY_H

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

class Reply {
 public:
  enum Status : uint64_t { COMPLETED = 0, STOPPED = 1 };

  void open(int descriptor) { descriptor_ = descriptor; }
  size_t size() const { return size_; }
  void truncate(size_t size) { size_ = size; }

  unsigned char* append(size_t bytes) {
    if (size_ + bytes + SLACK > capacity_) {
      capacity_ = 2 * (size_ + bytes + SLACK);
      data_ = static_cast<unsigned char*>(realloc(data_, capacity_));
      if (!data_) {
        send_last_words(0, "setup:there is no room for its outputs");
        _exit(EXIT_FAILURE);
      }
    }
    size_ += bytes;
    return static_cast<unsigned char*>(memset(data_ + size_ - bytes, 0, bytes));
  }

  size_t begin_record() {
    append(RECORD_HEADER);
    return size_ - RECORD_HEADER;
  }

  void end_record(size_t record, Status status) {
    const uint64_t header[] = {status, size_ - record - RECORD_HEADER};
    memcpy(data_ + record, header, sizeof header);
  }

  // Replaces the record at this offset, and all after it, by "kind:message".
  void stop_at(size_t record, const char* text) {
    truncate(record);
    begin_record();
    memcpy(append(strlen(text)), text, strlen(text));
    end_record(record, STOPPED);
  }

  size_t after(size_t record) const { return record + RECORD_HEADER + field(record + 8); }

  bool is_stop(size_t record) const { return field(record) == STOPPED; }

  bool is_own_assert(size_t record) const {
    return is_stop(record) && field(record + 8) > 11 && memcmp(data_ + record + RECORD_HEADER, "own-assert:", 11) == 0;
  }

  bool same(size_t first, size_t second) const {
    const size_t bytes = after(first) - first;
    return bytes == after(second) - second && memcmp(data_ + first, data_ + second, bytes) == 0;
  }

  // Puts the last record, at `from`, in place of the one at `to` and all after it.
  void move_last(size_t from, size_t to) {
    memmove(data_ + to, data_ + from, size_ - from);
    truncate(to + size_ - from);
  }

  void send() {
    const uint64_t header[] = {MAGIC, size_, 0};
    write_all(header, sizeof header);
    write_all(data_, size_);
  }

  // Sends the records before `record` and a last stop. It allocates nothing, so a signal handler may call it.
  void send_last_words(size_t record, const char* text) {
    const uint64_t stop[] = {STOPPED, strlen(text)};
    const uint64_t header[] = {MAGIC, record + sizeof stop + stop[1], 1};
    write_all(header, sizeof header);
    write_all(data_, record);
    write_all(stop, sizeof stop);
    write_all(text, stop[1]);
  }

 private:
  static const uint64_t MAGIC = 0x6d69736f63736c68;  // "hlscosim"
  static const size_t RECORD_HEADER = 16;
  // The glue stores whole units, and so reaches a little past the last word.
  static const size_t SLACK = 16;

  uint64_t field(size_t offset) const {
    uint64_t value;
    memcpy(&value, data_ + offset, sizeof value);
    return value;
  }

  void write_all(const void* bytes, size_t count) const {
    for (const char* next = static_cast<const char*>(bytes); count > 0;) {
      const ssize_t written = write(descriptor_, next, count);
      if (written < 0 && errno == EINTR) continue;
      if (written < 0) _exit(EXIT_FAILURE);
      next += written;
      count -= written;
    }
  }

  int descriptor_ = -1;
  unsigned char* data_ = nullptr;
  size_t size_ = 0;
  size_t capacity_ = 0;
};

#endif
