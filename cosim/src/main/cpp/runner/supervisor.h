// Keeps the kernel on a thread of its own, and turns a signal, an exit or a hang there into a last reply.
#ifndef HLSCOSIM_SUPERVISOR_H
#define HLSCOSIM_SUPERVISOR_H

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#include "red_zones.h"

namespace supervisor {

// Supplied by the runner. Neither returns, unless the address is none of the kernel's memories.
[[noreturn]] void die(const char* kind, const char* message);
void stop_if_out_of_bounds(const char* address);

// HLS kernels keep whole buffers in local arrays.
const size_t STACK_BYTES = size_t(1) << 30;
const size_t STACK_GUARD_BYTES = size_t(1) << 32;
const int FATAL_SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGALRM};
const long TICK_MILLISECONDS = 50;
const long DEFAULT_KERNEL_MIB = 4096;

char* stack;
long timeout_milliseconds;
long kernel_mib;
int statm_descriptor;
int parent_descriptor;
pthread_t kernel_thread;
volatile bool kernel_thread_runs;
struct sigaction jvm_actions[NSIG];
void (*batch_work)();
// The kernel thread counts its calls, and the watching thread notes which of them is overdue.
unsigned long calls_begun;
unsigned long overdue_call;
volatile bool out_of_memory;

inline void begin_call() { __atomic_add_fetch(&calls_begun, 1, __ATOMIC_RELAXED); }

inline bool on_kernel_thread() { return kernel_thread_runs && pthread_equal(pthread_self(), kernel_thread); }

inline void pass_to_jvm(int number, siginfo_t* info, void* context) {
  if (jvm_actions[number].sa_flags & SA_SIGINFO) return jvm_actions[number].sa_sigaction(number, info, context);
  signal(number, SIG_DFL);
  raise(number);
}

inline void on_signal(int number, siginfo_t* info, void* context) {
  if (number == SIGSEGV && red_zones::map_if_shadow(info->si_addr)) return;
  if (!on_kernel_thread()) return number == SIGALRM ? void() : pass_to_jvm(number, info, context);
  char message[128];
  const char* address = static_cast<const char*>(info->si_addr);
  if (number == SIGALRM && out_of_memory) {
    snprintf(message, sizeof message, "took over %ld MiB of memory without returning (HLSCOSIM_KERNEL_MIB)",
             kernel_mib);
    die("timeout", message);
  }
  if (number == SIGALRM) {
    if (__atomic_load_n(&overdue_call, __ATOMIC_RELAXED) != calls_begun) return;
    snprintf(message, sizeof message, "did not return within %g s (--timeout)", timeout_milliseconds / 1000.0);
    die("timeout", message);
  }
  if (number == SIGSEGV) stop_if_out_of_bounds(address);
  if (number == SIGSEGV && address < stack && address >= stack - STACK_GUARD_BYTES) {
    die("crash", "overflowed its stack of 1 GiB");
  }
  snprintf(message, sizeof message, "crashed with signal %d (%s)", number, strsignal(number));
  die("crash", message);
}

inline void on_exit_call(int status, void*) {
  if (!on_kernel_thread()) return;
  char message[64];
  snprintf(message, sizeof message, "called exit(%d)", status);
  die("crash", message);
}

inline bool install(long timeout, int parent) {
  timeout_milliseconds = timeout;
  parent_descriptor = parent;
  const char* allowed = getenv("HLSCOSIM_KERNEL_MIB");
  kernel_mib = allowed && atol(allowed) > 0 ? atol(allowed) : DEFAULT_KERNEL_MIB;
  statm_descriptor = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
  void* region =
      mmap(nullptr, STACK_GUARD_BYTES + STACK_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (region == MAP_FAILED) return false;
  stack = static_cast<char*>(region) + STACK_GUARD_BYTES;
  struct sigaction action = {};
  action.sa_sigaction = on_signal;
  // A stray access leaves the handler by a jump, which must not leave its signal blocked.
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER | SA_RESTART;
  for (int number : FATAL_SIGNALS) sigaction(number, &action, &jvm_actions[number]);
  on_exit(on_exit_call, nullptr);
  return mprotect(stack, STACK_BYTES, PROT_READ | PROT_WRITE) == 0;
}

inline void* kernel_thread_main(void*) {
  static char signal_stack[1 << 17];
  stack_t alternate = {};
  alternate.ss_sp = signal_stack;
  alternate.ss_size = sizeof signal_stack;
  sigaltstack(&alternate, nullptr);
  kernel_thread = pthread_self();
  kernel_thread_runs = true;
  batch_work();
  kernel_thread_runs = false;
  return nullptr;
}

inline bool ends_within_a_tick(pthread_t thread) {
  timespec deadline;
  clock_gettime(CLOCK_REALTIME, &deadline);
  deadline.tv_nsec += TICK_MILLISECONDS * 1000000;
  deadline.tv_sec += deadline.tv_nsec / 1000000000;
  deadline.tv_nsec %= 1000000000;
  return pthread_timedjoin_np(thread, nullptr, &deadline) == 0;
}

// Zero if the system does not say.
inline long resident_mib() {
  char text[128] = {};
  long pages = 0;
  if (pread(statm_descriptor, text, sizeof text - 1, 0) > 0) sscanf(text, "%*s %ld", &pages);
  return pages * sysconf(_SC_PAGESIZE) >> 20;
}

// Time is counted in ticks, so that a suspended run does not wake up to a timeout.
inline bool run(void (*work)()) {
  batch_work = work;
  // The batch is resident already, and the runner makes a few copies of it.
  const long own_mib = 4 * resident_mib();
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstack(&attributes, stack, STACK_BYTES);
  pthread_t thread;
  const bool started = pthread_create(&thread, &attributes, kernel_thread_main, nullptr) == 0;
  pthread_attr_destroy(&attributes);
  unsigned long watched = 0;
  for (long waited = 0; started && !ends_within_a_tick(thread);) {
    pollfd parent = {parent_descriptor, 0, 0};
    if (poll(&parent, 1, 0) > 0) _exit(EXIT_FAILURE);
    const unsigned long current = __atomic_load_n(&calls_begun, __ATOMIC_RELAXED);
    waited = current == watched ? waited + TICK_MILLISECONDS : 0;
    watched = current;
    if (waited >= timeout_milliseconds + 100 * TICK_MILLISECONDS) _exit(EXIT_FAILURE);
    const long taken_mib = resident_mib() - own_mib;
    // A kernel that blocks the signal is ended without a word.
    if (out_of_memory && taken_mib - 1024 > kernel_mib) _exit(EXIT_FAILURE);
    out_of_memory = taken_mib > kernel_mib;
    if (out_of_memory || waited >= timeout_milliseconds) {
      __atomic_store_n(&overdue_call, current, __ATOMIC_RELAXED);
      pthread_kill(thread, SIGALRM);
    }
  }
  return started;
}

}  // namespace supervisor

#endif
