// Keeps the JVM out of g++'s leak check, which would fail on its thread-local storage and report its
// memory. The testbench's own leaks still show. Define HLSCOSIM_OWN_SANITIZER_DEFAULTS to supply these two yourself.
#ifndef HLSCOSIM_SANITIZER_H
#define HLSCOSIM_SANITIZER_H

#if defined(__SANITIZE_ADDRESS__) && !defined(HLSCOSIM_OWN_SANITIZER_DEFAULTS)
#ifdef __cplusplus
extern "C" {
#endif

__attribute__((weak)) const char* __lsan_default_options(void) {
  return "intercept_tls_get_addr=0:print_suppressions=0";
}
__attribute__((weak)) const char* __lsan_default_suppressions(void) {
  return "leak:libjvm.so\nleak:libjava.so\nleak:libzip.so\nleak:libjimage.so\nleak:libnio.so\nleak:/"
         "jna\nleak:hlscosim_start_on_own_thread\n";
}

#ifdef __cplusplus
}
#endif
#endif

#endif
