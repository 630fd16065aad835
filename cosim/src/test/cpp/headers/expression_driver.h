// Evaluates expressions whose types are compiled in and whose numbers arrive as text. The generated source that
// includes this defines `expressions`. Bits go in and out as object bytes, so no slice or print code is trusted.
#pragma once

#include <ap_fixed.h>
#include <setjmp.h>

#include <iostream>
#include <sstream>
#include <string>
#include <vector>

using Arguments = const std::string*;
extern std::string (*const expressions[])(Arguments);

inline int integer(const std::string& text) { return std::stoi(text); }
inline double real(const std::string& text) { return strtod(text.c_str(), nullptr); }

inline bool bit_of(const void* object, int index) {
  return static_cast<const uint8_t*>(object)[index / 8] >> index % 8 & 1;
}

inline void load_hex(void* object, int size, int width, bool is_signed, const std::string& hex) {
  memset(object, 0, size);
  for (int i = 0; i < 8 * size; ++i) {
    const int digit = int(hex.size()) - 1 - i / 4;
    const bool set = i < width ? digit >= 2 && std::stoi(hex.substr(digit, 1), nullptr, 16) >> i % 4 & 1
                               : is_signed && bit_of(object, width - 1);
    static_cast<uint8_t*>(object)[i / 8] |= set << i % 8;
  }
}

template <class Type>
Type bits(const std::string& hex) {
  Type value;
  load_hex(&value, sizeof value, Type::width, Type::sign_flag, hex);
  return value;
}

inline std::string describe(const std::string& type, const void* object, int size, int width, bool is_signed) {
  std::string hex;
  for (int low = 0; low < width; low += 4) {
    int digit = 0;
    for (int i = 0; i < 4 && low + i < width; ++i) digit |= bit_of(object, low + i) << i;
    hex.insert(0, 1, "0123456789abcdef"[digit]);
  }
  for (int i = width; i < 8 * size; ++i) {
    if (bit_of(object, i) != (is_signed && bit_of(object, width - 1))) return "wrong spare bits";
  }
  return type + "\t0x" + hex;
}

inline std::string show_integer(const void* object, int size, int width, bool is_signed) {
  return describe((is_signed ? "ap_int<" : "ap_uint<") + std::to_string(width) + ">", object, size, width, is_signed);
}

inline std::string show_fixed(const void* object, int size, int width, int int_bits, bool is_signed, ap_q_mode quant,
                              ap_o_mode overflow, int sat_bits) {
  const char* quants[] = {"RND", "RND_ZERO", "RND_MIN_INF", "RND_INF", "RND_CONV", "TRN", "TRN_ZERO"};
  const char* overflows[] = {"SAT", "SAT_ZERO", "SAT_SYM", "WRAP", "WRAP_SM"};
  std::ostringstream type;
  type << (is_signed ? "ap_fixed<" : "ap_ufixed<") << width << ',' << int_bits;
  if (quant != AP_TRN || overflow != AP_WRAP || sat_bits != 0)
    type << ",AP_" << quants[quant] << ",AP_" << overflows[overflow];
  if (sat_bits != 0) type << ',' << sat_bits;
  return describe(type.str() + ">", object, size, width, is_signed);
}

template <int Width, bool Signed>
std::string show(const ap_int_base<Width, Signed>& x) {
  return show_integer(&x, sizeof x, Width, Signed);
}

template <int Width, int IntBits, bool Signed, ap_q_mode Quant, ap_o_mode Overflow, int SatBits>
std::string show(const ap_fixed_base<Width, IntBits, Signed, Quant, Overflow, SatBits>& x) {
  return show_fixed(&x, sizeof x, Width, IntBits, Signed, Quant, Overflow, SatBits);
}

inline std::string show(bool x) { return describe("bool", &x, 1, 1, false); }
inline std::string show(int x) { return show_integer(&x, 4, 32, true); }
inline std::string show(long long x) { return show_integer(&x, 8, 64, true); }
inline std::string show(float x) { return describe("float", &x, 4, 32, false); }
inline std::string show(double x) { return describe("double", &x, 8, 64, false); }

// A bit, a slice or a concatenation.
template <class Reference, class = decltype(&Reference::get),
          class = std::enable_if_t<!std::is_trivially_copyable<Reference>::value>>
std::string show(const Reference& x) {
  return show(x.get());
}

static jmp_buf after_stop;

extern "C" void hlscosim_stop(const char*, const char*) { longjmp(after_stop, 1); }

// A request is an index into `expressions` and the numbers, with spaces between.
extern "C" const char* evaluate(const char* request) {
  static std::vector<std::string> words;
  static std::string answer;
  words.clear();
  std::istringstream in(request);
  for (std::string word; in >> word;) words.push_back(word);
  if (setjmp(after_stop) != 0) return "error";
  answer = expressions[std::stoi(words[0])](words.data() + 1);
  return answer.c_str();
}

int main() {
  for (std::string request; std::getline(std::cin, request);) std::cout << evaluate(request.c_str()) << '\n';
}
