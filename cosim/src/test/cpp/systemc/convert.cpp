// Converts values with SystemC's sc_fix and sc_ufix. Each input line is
//   SIGNED W I Q O N   KIND SOURCE...
// where SOURCE is "SIGNED W I Q O N PATTERN" for the kind "fixed", or a hexadecimal literal for the kind "double".
// Each output line is the result's pattern. Patterns are binary, highest bit first.
#define SC_INCLUDE_FX
#include <cstdlib>
#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <systemc>

namespace {

using namespace sc_dt;

const std::map<std::string, sc_q_mode> quantizations = {
    {"AP_RND", SC_RND},          {"AP_RND_ZERO", SC_RND_ZERO}, {"AP_RND_MIN_INF", SC_RND_MIN_INF},
    {"AP_RND_INF", SC_RND_INF},  {"AP_RND_CONV", SC_RND_CONV}, {"AP_TRN", SC_TRN},
    {"AP_TRN_ZERO", SC_TRN_ZERO}};
const std::map<std::string, sc_o_mode> overflows = {{"AP_SAT", SC_SAT},
                                                    {"AP_SAT_ZERO", SC_SAT_ZERO},
                                                    {"AP_SAT_SYM", SC_SAT_SYM},
                                                    {"AP_WRAP", SC_WRAP},
                                                    {"AP_WRAP_SM", SC_WRAP_SM}};

// A zero of the type that comes next in the input; null at its end.
std::shared_ptr<sc_fxnum> read_type() {
  bool is_signed;
  int width, integer_bits, saturation_bits;
  std::string quantization, overflow;
  if (!(std::cin >> is_signed >> width >> integer_bits >> quantization >> overflow >> saturation_bits)) {
    return nullptr;
  }
  const sc_fxtype_params type(width, integer_bits, quantizations.at(quantization), overflows.at(overflow),
                              saturation_bits);
  if (is_signed) {
    return std::make_shared<sc_fix>(0, type);
  }
  return std::make_shared<sc_ufix>(0, type);
}

void assign_from_input(sc_fxnum& target) {
  std::string kind, text;
  std::cin >> kind;
  if (kind == "double") {
    std::cin >> text;
    target = std::strtod(text.c_str(), nullptr);
    return;
  }
  const std::shared_ptr<sc_fxnum> source = read_type();
  std::cin >> text;
  source->range() = sc_bv_base(("0bus" + text).c_str(), source->wl());
  target = *source;
}

}  // namespace

int sc_main(int, char**) {
  while (const std::shared_ptr<sc_fxnum> target = read_type()) {
    assign_from_input(*target);
    for (int bit = target->wl() - 1; bit >= 0; --bit) {
      std::cout << ((*target)[bit] ? '1' : '0');
    }
    std::cout << '\n';
  }
  return 0;
}
