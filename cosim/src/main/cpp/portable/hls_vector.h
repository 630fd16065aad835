// hls::vector: Lanes elements that operators treat one by one. See docs/cpp-headers.md.
#pragma once

#include <array>
#include <initializer_list>

#include "hlscosim_ap/stop.h"

namespace hls {

// Unpadded, and aligned to the largest power of two that divides its size.
template <class Element, size_t Lanes>
class alignas((sizeof(Element) * Lanes) & -(sizeof(Element) * Lanes)) vector {
  static_assert(Lanes > 0, "an hls::vector needs at least one lane");
  using lanes_type = std::array<Element, Lanes>;

 public:
  using value_type = Element;
  using size_type = size_t;
  using reference = Element&;
  using const_reference = const Element&;
  using iterator = typename lanes_type::iterator;
  using const_iterator = typename lanes_type::const_iterator;

  vector() = default;
  vector(const Element& everywhere) { lanes_.fill(everywhere); }
  vector(const lanes_type& lanes) : lanes_(lanes) {}
  vector(std::initializer_list<Element> lanes) {
    if (lanes.size() != Lanes) {
      hlscosim_ap::detail::stop("assert", "an hls::vector of %zu lanes is given %zu values", Lanes, lanes.size());
    }
    for (size_t i = 0; i < Lanes; ++i) lanes_[i] = lanes.begin()[i];
  }
  template <class Generator, class = decltype(Element(std::declval<Generator&>()(size_t()))),
            class = std::enable_if_t<!std::is_convertible<Generator, Element>::value>>
  vector(Generator lane_at) {
    for (size_t i = 0; i < Lanes; ++i) lanes_[i] = lane_at(i);
  }

  static vector iota(Element first = Element(0)) {
    return vector([&first](size_t i) { return first + i; });
  }

  HLSCOSIM_INLINE Element& operator[](size_t lane) { return lanes_[checked(lane)]; }
  HLSCOSIM_INLINE const Element& operator[](size_t lane) const { return lanes_[checked(lane)]; }
  constexpr size_t size() const { return Lanes; }
  iterator begin() { return lanes_.begin(); }
  iterator end() { return lanes_.end(); }
  const_iterator begin() const { return lanes_.begin(); }
  const_iterator end() const { return lanes_.end(); }

#define HLSCOSIM_LANEWISE(op)                                            \
  vector& operator op##=(const vector& other) {                          \
    for (size_t i = 0; i < Lanes; ++i) lanes_[i] op## = other.lanes_[i]; \
    return *this;                                                        \
  }                                                                      \
  friend vector operator op(const vector& a, const vector& b) { return vector(a) op## = b; }
  HLSCOSIM_LANEWISE(+)
  HLSCOSIM_LANEWISE(-)
  HLSCOSIM_LANEWISE(*)
  HLSCOSIM_LANEWISE(/)
  HLSCOSIM_LANEWISE(%)
  HLSCOSIM_LANEWISE(&)
  HLSCOSIM_LANEWISE(|)
  HLSCOSIM_LANEWISE(^)
  HLSCOSIM_LANEWISE(<<)
  HLSCOSIM_LANEWISE(>>)
#undef HLSCOSIM_LANEWISE

#define HLSCOSIM_STEP(op)                  \
  vector& operator op() {                  \
    for (Element & lane : lanes_) op lane; \
    return *this;                          \
  }                                        \
  vector operator op(int) {                \
    const vector before = *this;           \
    op* this;                              \
    return before;                         \
  }
  HLSCOSIM_STEP(++)
  HLSCOSIM_STEP(--)
#undef HLSCOSIM_STEP

// Folds from lane 0 up, in the element's own type.
#define HLSCOSIM_REDUCTION(name, compound)                        \
  Element name() const {                                          \
    Element result = lanes_[0];                                   \
    for (size_t i = 1; i < Lanes; ++i) result compound lanes_[i]; \
    return result;                                                \
  }
  HLSCOSIM_REDUCTION(reduce_add, +=)
  HLSCOSIM_REDUCTION(reduce_mult, *=)
  HLSCOSIM_REDUCTION(reduce_and, &=)
  HLSCOSIM_REDUCTION(reduce_or, |=)
  HLSCOSIM_REDUCTION(reduce_xor, ^=)
#undef HLSCOSIM_REDUCTION

// The first lane that differs decides, or else the last.
#define HLSCOSIM_COMPARISON(op)                               \
  friend bool operator op(const vector& a, const vector& b) { \
    size_t i = 0;                                             \
    while (i + 1 < Lanes && a.lanes_[i] == b.lanes_[i]) ++i;  \
    return a.lanes_[i] op b.lanes_[i];                        \
  }
  HLSCOSIM_COMPARISON(==)
  HLSCOSIM_COMPARISON(!=)
  HLSCOSIM_COMPARISON(<)
  HLSCOSIM_COMPARISON(<=)
  HLSCOSIM_COMPARISON(>)
  HLSCOSIM_COMPARISON(>=)
#undef HLSCOSIM_COMPARISON

 private:
  lanes_type lanes_;

  static HLSCOSIM_INLINE size_t checked(size_t lane) {
    if (lane >= Lanes) hlscosim_ap::detail::stop("assert", "lane %zd is outside an hls::vector of %zu", lane, Lanes);
    return lane;
  }
};

}  // namespace hls
