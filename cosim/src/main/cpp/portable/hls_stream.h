// hls::stream as C simulation sees it: unbounded, and in one thread. See docs/cpp-headers.md.
#pragma once

#include "hlscosim_ap/fifo.h"

#ifdef HLS_STREAM_THREAD_SAFE
#error "hlscosim's hls::stream is for one thread; HLS_STREAM_THREAD_SAFE needs the headers of a Vitis install"
#endif

namespace hls {

template <class Element, int Depth = 0>
class stream;

template <class Element>
class stream<Element, 0> {
 public:
  using value_type = Element;

  stream() { name_[0] = '\0'; }
  stream(const char* name) { set_name(name); }
  ~stream() {
    if (!empty()) fprintf(stderr, "hlscosim: warning: hls::stream%s ends with %zu unread\n", name_, size());
  }

  // Nothing else runs that could fill an empty stream, so reading one stops the case.
  HLSCOSIM_INLINE Element read() {
    if (empty()) hlscosim_ap::detail::stop("stream", "hls::stream%s is read while empty", name_);
    return elements_.pop();
  }
  HLSCOSIM_INLINE void read(Element& element) { element = read(); }
  HLSCOSIM_INLINE void operator>>(Element& element) { element = read(); }
  HLSCOSIM_INLINE bool read_nb(Element& element) {
    if (empty()) return false;
    element = elements_.pop();
    return true;
  }

  HLSCOSIM_INLINE void write(const Element& element) { elements_.push(element); }
  HLSCOSIM_INLINE void operator<<(const Element& element) { write(element); }
  HLSCOSIM_INLINE bool write_nb(const Element& element) {
    write(element);
    return true;
  }

  HLSCOSIM_INLINE bool empty() const { return size() == 0; }
  HLSCOSIM_INLINE bool full() const { return false; }
  HLSCOSIM_INLINE size_t size() const { return elements_.size(); }
  size_t capacity() const { return SIZE_MAX; }

  void set_name(const char* name) {
    const size_t room = sizeof name_ - 4, length = strlen(name) < room ? strlen(name) : room;
    memcpy(name_, " '", 2);
    memcpy(name_ + 2, name, length);
    memcpy(name_ + 2 + length, "'", 2);
  }

 private:
  hlscosim_ap::detail::fifo<Element> elements_;
  char name_[64];  // as messages show it: empty, or quoted after a space
};

// The depth matters only to synthesis.
template <class Element, int Depth>
class stream : public stream<Element, 0> {
 public:
  stream() {}
  stream(const char* name) : stream<Element, 0>(name) {}
};

}  // namespace hls
