// The open requests of one hls::burst_maxi port, and the rules that keep its hardware from hanging.
#pragma once

#include "fifo.h"

namespace hlscosim_ap {
namespace detail {

struct burst {
  size_t begin, end;  // in bytes
  size_t element_bytes;
};

// The requests in one direction, served in order.
class burst_queue {
 public:
  explicit burst_queue(const char* access) : access_(access) {}

  size_t size() const { return open_.size(); }
  const burst& at(size_t index) const { return open_.at(index); }
  void add(const burst& request) { open_.push(request); }
  void drop_first() { open_.pop(); }

  // The byte offset of the next element. Requests before `first` are complete.
  size_t advance(size_t first, size_t element_bytes) {
    if (first == size()) stop("assert", "burst_maxi: %s() goes beyond what %s_request() asked for", access_, access_);
    const burst& request = at(first);
    if (request.element_bytes != element_bytes) {
      stop("assert", "burst_maxi: %s() of %zu bytes, but the request was for elements of %zu", access_, element_bytes,
           request.element_bytes);
    }
    const size_t offset = request.begin + done_;
    done_ = offset + element_bytes == request.end ? 0 : done_ + element_bytes;
    return offset;
  }

  bool between_requests() const { return done_ == 0; }

  // Hardware does not order reads against writes.
  void refuse_overlap(const burst& request, const char* requester) const {
    for (size_t i = 0; i < size(); ++i) {
      const burst& open = at(i);
      if (open.begin < open.end && request.begin < open.end && open.begin < request.end) {
        stop("assert", "burst_maxi: %s_request() for bytes 0x%zx..0x%zx overlaps the unfinished %s of 0x%zx..0x%zx",
             requester, request.begin, request.end - 1, access_, open.begin, open.end - 1);
      }
    }
  }

 private:
  const char* access_;
  fifo<burst> open_;
  size_t done_ = 0;
};

class burst_port {
 public:
  int users = 1;

  void request_read(const burst& request) {
    if (request.begin == request.end) return;
    writes_.refuse_overlap(request, "read");
    reads_.add(request);
  }

  // Even an empty write needs its response.
  void request_write(const burst& request) {
    if (request.begin != request.end) reads_.refuse_overlap(request, "write");
    writes_.add(request);
    skip_empty_writes();
  }

  size_t next_read(size_t element_bytes) {
    const size_t offset = reads_.advance(0, element_bytes);
    if (reads_.between_requests()) reads_.drop_first();
    return offset;
  }

  size_t next_write(size_t element_bytes) {
    const size_t offset = writes_.advance(written_, element_bytes);
    written_ += writes_.between_requests();
    skip_empty_writes();
    return offset;
  }

  void respond() {
    if (written_ == 0)
      stop("assert", "burst_maxi: write_response() without a write_request() whose data is all written");
    writes_.drop_first();
    --written_;
  }

  // What is missing, or null.
  const char* unfinished() const {
    return reads_.size() != 0          ? "read() for its last read_request()"
           : written_ < writes_.size() ? "write() for its last write_request()"
           : written_ != 0             ? "write_response()"
                                       : nullptr;
  }

 private:
  burst_queue reads_{"read"}, writes_{"write"};
  size_t written_ = 0;  // the leading writes that wait only for their response

  void skip_empty_writes() {
    while (written_ < writes_.size() && writes_.at(written_).begin == writes_.at(written_).end) ++written_;
  }
};

}  // namespace detail
}  // namespace hlscosim_ap
