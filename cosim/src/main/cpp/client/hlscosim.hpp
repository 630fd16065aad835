// Calls hlscosim's Java goldens from C++14. Build with `$(hlscosim flags)`; see docs/golden-from-cpp.md.
// It includes ap_fixed.h, so define AP_INT_MAX_W first if you need it.
#ifndef HLSCOSIM_HPP
#define HLSCOSIM_HPP

#include <utility>

#include "hlscosim/ports.h"

namespace hlscosim {

// How a call went. It is true on success, and code() suits the return value of main.
class [[nodiscard]] Status {
 public:
  explicit Status(hlscosim_status code) : code_(code), message_(code == HLSCOSIM_OK ? "" : hlscosim_message()) {}

  explicit operator bool() const { return code_ == HLSCOSIM_OK; }
  hlscosim_status code() const { return code_; }
  const std::string& message() const { return message_; }

 private:
  hlscosim_status code_;
  std::string message_;
};

// A place among the generated cases of `hlscosim verify`.
struct Cases {
  // `bounds` confines arguments as --arg does: "op=sum n_rows=1..8".
  explicit Cases(std::string bounds = "", uint64_t seed = 1) : bounds(std::move(bounds)), seed(seed) {}

  std::string bounds;
  uint64_t seed;
  uint64_t next = 0;
};

// A Java golden. Threads may share one. If it did not open, every call says why.
class Golden {
 public:
  // `kernel` is a built-in's name, a .java file or a jar. `config` is as in "DATA_BW=8 INT_BITS=3".
  explicit Golden(const char* kernel, const std::string& config = "")
      : opened_(hlscosim_open(kernel, config.c_str(), &handle_)) {}
  explicit Golden(const std::string& kernel, const std::string& config = "") : Golden(kernel.c_str(), config) {}
  Golden(const Golden&) = delete;
  Golden& operator=(const Golden&) = delete;
  ~Golden() {
    if (hlscosim_close(handle_) != HLSCOSIM_OK) fprintf(stderr, "hlscosim: %s\n", hlscosim_message());
  }

  const Status& opened() const { return opened_; }

  // Does to the variables what the kernel would.
  Status run(Ports& ports) { return send(hlscosim_run, ports, true); }

  // Runs `kernel()` and compares all that it leaves in the variables. An illegal call never reaches the kernel.
  template <class Kernel>
  Status check(Ports& ports, Kernel&& kernel) {
    Status expected = send(hlscosim_expect, ports, false);
    if (!expected) return expected;
    kernel();
    return send(hlscosim_check, ports, false);
  }

  // Fills the variables with the next legal case.
  Status draw(Cases& cases, Ports& ports) {
    const auto call = [&cases](hlscosim_golden golden, hlscosim_port* all, size_t count) {
      return hlscosim_draw(golden, cases.seed, cases.bounds.c_str(), &cases.next, all, count);
    };
    return send(call, ports, true);
  }

  // Records each later run and check. The vector file appears on close(), on destruction or at exit().
  Status record(const std::string& path) { return opened_ ? Status(hlscosim_record(handle_, path.c_str())) : opened_; }

  Status close() { return opened_ ? Status(hlscosim_close(std::exchange(handle_, 0))) : opened_; }

 private:
  template <class Call>
  Status send(Call call, Ports& ports, bool writes) {
    if (!opened_) return opened_;
    return Status(ports.exchange(writes, [&](hlscosim_port* all, size_t count) { return call(handle_, all, count); }));
  }

  hlscosim_golden handle_ = 0;
  Status opened_;
};

// `to = from`, as the Java library computes it.
template <class From, class To>
Status cast(const From& from, To& to) {
  Ports ports;
  ports.scalar(detail::Type<From>::name().c_str(), from).scalar(detail::Type<To>::name().c_str(), to);
  return Status(ports.exchange(true, [](hlscosim_port* both, size_t) { return hlscosim_cast(both, both + 1); }));
}

}  // namespace hlscosim

#endif
