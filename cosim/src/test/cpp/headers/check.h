// Just enough of a test framework. A program prints its failures, then the number of checks that it ran.
#pragma once

#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

namespace check {

static int count, failures;
static const char *expected_kind, *expected_message;

inline void record(bool passed, const char* file, int line, const char* text) {
  ++count;
  if (passed) return;
  ++failures;
  printf("%s:%d: failed: %s\n", file, line, text);
}

// Runs `action` in a child process, which hlscosim_stop ends.
template <class Action>
bool stops(const char* kind, const char* message, Action action) {
  expected_kind = kind;
  expected_message = message;
  fflush(stdout);
  if (fork() == 0) {
    action();
    _exit(1);
  }
  expected_kind = nullptr;
  int status = -1;
  wait(&status);
  return status == 0;
}

inline int summary() {
  printf("%d checks, %d failed\n", count, failures);
  return failures != 0;
}

}  // namespace check

extern "C" void hlscosim_stop(const char* kind, const char* message) {
  const bool expected =
      check::expected_kind && !strcmp(kind, check::expected_kind) && !strcmp(message, check::expected_message);
  if (!expected) fprintf(stderr, "unexpected stop: %s: %s\n", kind, message);
  _exit(!expected);
}

#define CHECK(...) check::record(bool(__VA_ARGS__), __FILE__, __LINE__, #__VA_ARGS__)
#define CHECK_TYPE(expression, ...) CHECK(std::is_same<decltype(expression), __VA_ARGS__>::value)
#define CHECK_STOPS(kind, message, ...) CHECK(check::stops(kind, message, [&] { __VA_ARGS__; }))
