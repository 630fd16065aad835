// Clocks a Verilated model. It knows no protocol: Java sets the inputs and reads the outputs in one shared array.
#include <unistd.h>

#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <memory>
#include <stdexcept>
#include <string>

#include "Vtop.h"
#include "hlscosim_pins.h"
#include "verilated.h"
#if VM_TRACE
#include "verilated_vcd_c.h"
#endif

namespace {

uint64_t pins[HLSCOSIM_PIN_UNITS];
std::unique_ptr<VerilatedContext> context;
std::unique_ptr<Vtop> top;
std::string last_printed;
std::string failure;
bool shows_output;

template <class Signal>
void drive(Signal& signal, int unit) {
  std::memcpy(static_cast<void*>(&signal), &pins[unit], sizeof signal);
}

template <class Signal>
void sample(const Signal& signal, int unit) {
  std::memcpy(&pins[unit], &signal, sizeof signal);
}

#define DRIVE(name, unit) drive(model.name, unit);
#define SAMPLE(name, unit) sample(model.name, unit);
#define DIFFERS(name, unit) | (model.name ^ static_cast<uint8_t>(pins[unit]))

#if VM_TRACE
// A hang would otherwise fill the file with clock edges.
constexpr uint64_t kQuietCyclesTraced = 10000;
constexpr uint64_t kMostCyclesTraced = 1000000;
constexpr uint64_t kHalfPeriodPicoseconds = 5000;
std::unique_ptr<VerilatedVcdC> waveform;
uint64_t half_periods, quiet_half_periods, traced_half_periods;

void trace(bool active) {
  quiet_half_periods = active ? 0 : quiet_half_periods + 1;
  if (quiet_half_periods < 2 * kQuietCyclesTraced && traced_half_periods++ < 2 * kMostCyclesTraced) {
    waveform->dump(half_periods * kHalfPeriodPicoseconds);
  }
  ++half_periods;
}
#else
void trace(bool) {}
#endif

int run(Vtop& model, int most_cycles) {
  HLSCOSIM_INPUTS(DRIVE)
  for (int cycle = 1;; ++cycle) {
    HLSCOSIM_CLOCK(0);
    model.eval();
    const bool changed = 0 HLSCOSIM_FLAGS(DIFFERS);
    const bool last = changed || cycle == most_cycles;
    if (last) {
      HLSCOSIM_OUTPUTS(SAMPLE)
    }
    trace(changed);
    HLSCOSIM_CLOCK(1);
    model.eval();
    trace(changed);
    if (last) return cycle;
  }
}

[[noreturn]] void stop(const std::string& what, const char* file, int line) {
  const char* slash = std::strrchr(file, '/');
  throw std::runtime_error(what + " at " + (slash ? slash + 1 : file) + ":" + std::to_string(line) +
                           (last_printed.empty() ? "" : ", after printing: " + last_printed));
}

}  // namespace

int hlscosim_printf(const char* format, ...) {
  char text[4096];
  va_list arguments;
  va_start(arguments, format);
  const int length = std::vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  if (shows_output) std::fputs(text, stderr);
  last_printed = text;
  return length;
}

void vl_finish(const char* file, int line, const char*) { stop("ran $finish", file, line); }

void vl_stop(const char* file, int line, const char*) { stop("ran $fatal, $error or $stop", file, line); }

void vl_fatal(const char* file, int line, const char*, const char* message) {
  stop(std::string("stopped: ") + message, file, line);
}

// Verilator only warns of a missing ROM file, and goes on with zeros.
void vl_warn(const char* file, int, const char*, const char* message) {
  if (std::strstr(message, "not found")) throw std::runtime_error(std::string("missing:") + file);
  hlscosim_printf("%s: %s\n", file, message);
}

#pragma GCC visibility push(default)
extern "C" {

// Standard output carries the worker's replies, so whatever else is written there goes to standard error.
void* hlscosimOpen(int show_output) {
  shows_output = show_output;
  dup2(STDERR_FILENO, STDOUT_FILENO);
  context.reset(new VerilatedContext);
  context->threads(1);
  context->traceEverOn(VM_TRACE);
  return pins;
}

// A fresh model, whose initial blocks run in its first cycle.
void hlscosimPowerOn([[maybe_unused]] const char* waveform_file) {
  last_printed.clear();
  top.reset();
  top.reset(new Vtop(context.get()));
#if VM_TRACE
  waveform.reset(new VerilatedVcdC);
  top->trace(waveform.get(), 99);
  waveform->set_time_unit("1ps");
  waveform->set_time_resolution("1ps");
  waveform->open(waveform_file);
#endif
}

// Holds the inputs until a one-bit output changes, or for `most_cycles`. Returns the cycles run, or 0 on a failure.
int hlscosimStep(int most_cycles) {
  try {
    return run(*top, most_cycles);
  } catch (const std::exception& error) {
    failure = error.what();
    return 0;
  }
}

const char* hlscosimFailure() { return failure.c_str(); }

void hlscosimFlush() {
#if VM_TRACE
  waveform->flush();
#endif
}
}
#pragma GCC visibility pop
