// Ends a case that hardware would hang on or answer with garbage.
#pragma once

#include <stdarg.h>

#include "config.h"

// A harness defines this to turn the stop into a finding. It does not return.
extern "C" void hlscosim_stop(const char* kind, const char* message) __attribute__((weak));

namespace hlscosim_ap {
namespace detail {

[[noreturn]] __attribute__((format(printf, 2, 3))) HLSCOSIM_COLD void stop(const char* kind, const char* format, ...) {
  char message[256];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  void (*const harness)(const char*, const char*) = hlscosim_stop;
  if (harness) harness(kind, message);
  fflush(stdout);
  fprintf(stderr, "hlscosim: %s\n", message);
  abort();
}

}  // namespace detail
}  // namespace hlscosim_ap
