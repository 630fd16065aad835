// The JVM needs the fault signals, since it makes some faults on purpose. Any other fault is the testbench's, and goes
// where it would have gone with no JVM.
#ifndef HLSCOSIM_SIGNALS_H
#define HLSCOSIM_SIGNALS_H

#include <signal.h>
#include <string.h>

typedef void (*hlscosim_handler)(int, siginfo_t*, void*);

typedef struct {
  int (*offer_to_jvm)(int signal, siginfo_t* info, void* context, int abort_if_unrecognized);
  hlscosim_handler installed;
  struct sigaction testbench[NSIG];
} hlscosim_signal_state;

__attribute__((weak)) hlscosim_signal_state hlscosim_signals;

// Set on a thread that has called Java, while it runs the testbench's own code.
__attribute__((weak)) __thread volatile int hlscosim_outside_java;

static inline void hlscosim_on_fault(int signal, siginfo_t* info, void* context) {
  if (!hlscosim_outside_java && hlscosim_signals.offer_to_jvm(signal, info, context, 0)) return;
  const struct sigaction own = hlscosim_signals.testbench[signal];
  if (own.sa_handler == SIG_DFL || own.sa_handler == SIG_IGN || (own.sa_flags & SA_RESETHAND)) {
    // On return a real fault happens again. One that was sent must be sent again.
    sigaction(signal, &own, NULL);
    if (info->si_code <= 0) raise(signal);
  } else if (own.sa_flags & SA_SIGINFO) {
    own.sa_sigaction(signal, info, context);
  } else {
    own.sa_handler(signal);
  }
}

// Goes in front of the signal's handler. Test frameworks install theirs at any time, so this precedes every call.
static inline void hlscosim_intercept(int signal) {
  struct sigaction action;
  sigaction(signal, NULL, &action);
  if (action.sa_sigaction == hlscosim_signals.installed) return;
  hlscosim_signals.testbench[signal] = action;
  action.sa_sigaction = hlscosim_signals.installed;
  action.sa_flags = SA_SIGINFO | SA_RESTART | (action.sa_flags & (SA_ONSTACK | SA_NODEFER));
  sigaction(signal, &action, NULL);
}

#endif
