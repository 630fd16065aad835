// Each thread's last message. State is weak, so that all the files of a program share one copy.
#ifndef HLSCOSIM_MESSAGE_H
#define HLSCOSIM_MESSAGE_H

#include <stdarg.h>
#include <stdio.h>

__attribute__((weak)) __thread const char* hlscosim_last_message;
__attribute__((weak)) __thread char hlscosim_complaint[2048];

__attribute__((format(printf, 1, 2))) static inline hlscosim_status hlscosim_complain(const char* format, ...) {
  va_list values;
  va_start(values, format);
  vsnprintf(hlscosim_complaint, sizeof hlscosim_complaint, format, values);
  va_end(values);
  hlscosim_last_message = hlscosim_complaint;
  return HLSCOSIM_BAD_INPUT;
}

static inline const char* hlscosim_message(void) { return hlscosim_last_message ? hlscosim_last_message : ""; }

#endif
