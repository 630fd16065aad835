// The way into a kernel's library, and the ways out of a call that does not return.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <exception>

#include "bounds_hooks.h"
#include "counting_hooks.h"
#include "hlscosim_host.h"

// The portable headers declare this as a struct of the same three numbers.
extern "C" {
unsigned long long hlscosim_fill[3];
}

// The runner takes any change in this library's data for a static variable of the kernel's, so a call leaves none.
static void attach(const hlscosim_host* host) {
  active_host = host;
  for (int i = 0; i < 3; ++i) hlscosim_fill[i] = host ? host->hlscosim_fill[i] : 0;
}

extern "C" void hlscosim_stop(const char* kind, const char* message) {
  const hlscosim_host* host = active_host;
  attach(nullptr);
  if (host) host->hlscosim_end(kind, message);
  fprintf(stderr, "%s\n", message);
  abort();
}

// The linker sends the kernel's assert() here.
extern "C" void __wrap___assert_fail(const char* condition, const char* file, unsigned line, const char*) {
  const char* slash = strrchr(file, '/');
  char message[1024];
  snprintf(message, sizeof message, "%s:%u: %s", slash ? slash + 1 : file, line, condition);
  hlscosim_stop("own-assert", message);
}

// What -fsanitize=bounds, in the second build, passes for an index outside an array.
struct checked_array {
  const char* file;
  unsigned line, column;
  const struct {
    unsigned short kind, info;
    char name[1];
  } * type;
};

extern "C" void __ubsan_handle_out_of_bounds(const checked_array* array, unsigned long index) {
  char message[1024];
  snprintf(message, sizeof message, "used index %d of an array of type %.200s", static_cast<int>(index),
           array->type->name);
  hlscosim_stop("out-of-bounds", message);
}

extern "C" void hlscosim_call(const hlscosim_host* host) {
  char thrown[1024];
  attach(host);
  try {
    hlscosim_call_top(host);
    return attach(nullptr);
  } catch (const std::exception& error) {
    snprintf(thrown, sizeof thrown, "threw an exception: %s", error.what());
  } catch (...) {
    snprintf(thrown, sizeof thrown, "threw an exception");
  }
  hlscosim_stop("crash", thrown);
}
