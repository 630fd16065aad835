// Where in the kernel's library the calling thread is. It allocates nothing, so a signal handler may ask.
#ifndef HLSCOSIM_CALL_TRACE_H
#define HLSCOSIM_CALL_TRACE_H

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unwind.h>

class CallTrace {
 public:
  // Appends a unit separator and then the offsets of the active calls, in hex, innermost first.
  static void append_to(char* text, size_t size, uintptr_t library_begin, uintptr_t library_end) {
    // Walking a wrecked stack faults, and the handler of that fault comes back here.
    static volatile bool walking;
    if (walking) return;
    walking = true;
    CallTrace trace = {text, size, library_begin, library_end, 0};
    snprintf(text + strlen(text), size - strlen(text), "\x1f");
    _Unwind_Backtrace(&CallTrace::add_frame, &trace);
    walking = false;
  }

  char* text;
  size_t size;
  uintptr_t begin, end;
  int frames;

 private:
  static const int MAX_FRAMES = 32;

  static _Unwind_Reason_Code add_frame(_Unwind_Context* context, void* self_pointer) {
    CallTrace* self = static_cast<CallTrace*>(self_pointer);
    int interrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &interrupted);
    // A return address may already belong to the line after the call.
    if (!interrupted) --address;
    if (address >= self->begin && address < self->end) {
      const size_t used = strlen(self->text);
      snprintf(self->text + used, self->size - used, "%zx ", static_cast<size_t>(address - self->begin));
    }
    return ++self->frames < MAX_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
  }
};

#endif
