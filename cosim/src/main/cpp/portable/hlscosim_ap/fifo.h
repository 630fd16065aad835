// An unbounded queue: a ring that doubles. It compiles in a fraction of std::deque's time.
#pragma once

#include <new>

#include "stop.h"

namespace hlscosim_ap {
namespace detail {

template <class Element>
class fifo {
 public:
  fifo() = default;
  fifo(const fifo&) = delete;
  fifo& operator=(const fifo&) = delete;
  ~fifo() {
    for (; head_ != tail_; ++head_) slot(head_).~Element();
    free(slots_);
  }

  HLSCOSIM_INLINE size_t size() const { return tail_ - head_; }
  HLSCOSIM_INLINE const Element& at(size_t index) const { return slot(head_ + index); }

  HLSCOSIM_INLINE void push(const Element& element) {
    if (__builtin_expect(size() == capacity_, false)) grow();
    new (&slot(tail_)) Element(element);
    ++tail_;
  }

  HLSCOSIM_INLINE Element pop() {
    Element element(static_cast<Element&&>(slot(head_)));
    slot(head_++).~Element();
    return element;
  }

 private:
  Element* slots_ = nullptr;
  size_t capacity_ = 0;  // a power of two
  size_t head_ = 0, tail_ = 0;

  HLSCOSIM_INLINE Element& slot(size_t position) const { return slots_[position & (capacity_ - 1)]; }

  __attribute__((noinline)) void grow() {
    const size_t count = size(), doubled = count == 0 ? 16 : 2 * count;
    void* memory = nullptr;
    if (posix_memalign(&memory, alignof(Element) < 16 ? 16 : alignof(Element), doubled * sizeof(Element)) != 0) {
      stop("stream", "out of memory with %zu elements queued", count);
    }
    Element* const slots = static_cast<Element*>(memory);
    for (size_t i = 0; i < count; ++i) new (slots + i) Element(pop());
    free(slots_);
    slots_ = slots;
    capacity_ = doubled;
    head_ = 0;
    tail_ = count;
  }
};

}  // namespace detail
}  // namespace hlscosim_ap
