// The part of a worker that must be native: it calls the kernel for each case of a batch, and survives what it can.
//
// A batch is a list of cases, each a flag for "continues", a size, and the input that the adapter reads. Every case
// runs twice, with different patterns in uninitialised variables and against the opposite end of its memories.

#include <fcntl.h>
#include <setjmp.h>

#include "call_trace.h"
#include "guarded_memory.h"
#include "hlscosim_host.h"
#include "kernel_library.h"
#include "reply.h"
#include "supervisor.h"

namespace {

struct Conditions {
  uint64_t fill_pattern;
  bool against_end;
};

// Each bit differs between the two, and neither is small or zero at any width above one bit.
const Conditions FIRST_RUN = {0x5555555555555555, true};
const Conditions SECOND_RUN = {0xaaaaaaaaaaaaaaaa, false};
const int MAX_MEMORIES = 1024;
const size_t NO_DIFFERENCE = ~size_t(0);

Reply reply;
KernelLibrary library;
GuardedMemory memories[MAX_MEMORIES];
int memories_placed;
Conditions conditions;
hlscosim_host host;
const unsigned char* batch_begin;
const unsigned char* batch_end;
// Where the record of the case being run starts, on whichever run.
size_t current_record;
sigjmp_buf call_stopped;
char stop_text[2048];
bool shows_output;
int null_device;

uint64_t field(const unsigned char* at) {
  uint64_t value;
  memcpy(&value, at, sizeof value);
  return value;
}

const unsigned char* next_case(const unsigned char* at) { return at + 16 + field(at + 8); }

// An assert of the kernel's own names its line, and may be the right answer to an illegal call.
void write_stop(const char* kind, const char* message) {
  snprintf(stop_text, sizeof stop_text, "%s:%s", kind, message);
  if (strcmp(kind, "own-assert") != 0)
    CallTrace::append_to(stop_text, sizeof stop_text, library.begin(), library.end());
}

void stop(const char* kind, const char* message) {
  write_stop(kind, message);
  siglongjmp(call_stopped, 1);
}

void* place(int slot, const char* port, size_t words, size_t word_size) {
  void* memory = slot < MAX_MEMORIES ? memories[slot].place(port, words, word_size, conditions.against_end) : nullptr;
  if (!memory) supervisor::die("setup", "there is no room for its memories");
  memories_placed = slot + 1;
  return memory;
}

unsigned char* emit(size_t bytes) { return reply.append(bytes); }

void watch(bool on) {
  uintptr_t begin = UINTPTR_MAX, end = 0;
  for (int slot = 0; on && slot < memories_placed; ++slot) {
    if (memories[slot].begin() < begin) begin = memories[slot].begin();
    if (memories[slot].end() > end) end = memories[slot].end();
  }
  host.hlscosim_watched[0] = begin;
  host.hlscosim_watched[1] = end > begin ? end - begin : 0;
}

void touch(size_t address, size_t bytes, hlscosim_access how) {
  for (int slot = 0; slot < memories_placed; ++slot) {
    if (!memories[slot].log(address, bytes, how)) {
      supervisor::stop_if_out_of_bounds(reinterpret_cast<const char*>(memories[slot].end()));
    }
  }
}

void append_trace() {
  for (int slot = 0; slot < memories_placed; ++slot) {
    memories[slot].reads.write_to(reply.append(memories[slot].reads.wire_bytes()));
    memories[slot].writes.write_to(reply.append(memories[slot].writes.wire_bytes()));
  }
}

// Native variables, and those of AMD's headers, start from whatever lies on the stack.
__attribute__((noinline)) void paint_stack() {
  unsigned char area[8192];
  memset(area, static_cast<unsigned char>(conditions.fill_pattern), sizeof area);
  __asm__ volatile("" : : "r"(area) : "memory");
}

// Appends the record of one call, and returns where it starts.
size_t run_call(const unsigned char* at, bool fresh) {
  supervisor::begin_call();
  const char* problem = fresh ? library.make_fresh() : nullptr;
  if (problem) supervisor::die("setup", problem);
  const uint64_t stack = reinterpret_cast<uint64_t>(supervisor::stack);
  host = {at + 16, {conditions.fill_pattern, stack, stack + supervisor::STACK_BYTES}, place, emit, stop, watch, touch,
          {0, 0}};
  const volatile size_t record = reply.begin_record();
  if (sigsetjmp(call_stopped, 0) == 0) {
    paint_stack();
    library.call(&host);
    append_trace();
    reply.end_record(record, Reply::COMPLETED);
  } else {
    red_zones::clear_stack(stack, stack + supervisor::STACK_BYTES);
    reply.stop_at(record, stop_text);
  }
  memories_placed = 0;
  return record;
}

bool failed(size_t record) { return reply.is_stop(record) && !reply.is_own_assert(record); }

// Runs a sequence again. Returns its first record that the new run contradicts, whose own record is then the last.
size_t rerun(const unsigned char* first, const unsigned char* end, size_t first_record, Conditions with) {
  conditions = with;
  current_record = first_record;
  for (const unsigned char* at = first; at < end && !failed(current_record); at = next_case(at)) {
    const size_t again = run_call(at, at == first);
    if (!reply.same(current_record, again)) return current_record;
    reply.truncate(again);
    current_record = reply.after(current_record);
  }
  return NO_DIFFERENCE;
}

// Returns whether the batch can go on; otherwise its last record is a stop.
bool confirm_sequence(const unsigned char* first, const unsigned char* end, size_t first_record) {
  const size_t scratch = reply.size();
  const size_t contradicted = rerun(first, end, first_record, SECOND_RUN);
  if (contradicted == NO_DIFFERENCE) return true;
  if (failed(scratch)) {
    reply.move_last(scratch, contradicted);
    return false;
  }
  reply.truncate(scratch);
  const bool repeatable = rerun(first, end, first_record, FIRST_RUN) == NO_DIFFERENCE;
  reply.stop_at(contradicted, repeatable
                                  ? "uninitialised:gives outputs that depend on what its uninitialised variables hold"
                                  : "unknown:gives other outputs each time it runs on the same inputs");
  return false;
}

// The user who asks to see the kernel's output wants each line once.
void mute(bool muted) {
  static const int shown = dup(STDERR_FILENO);
  if (!shows_output) return;
  fflush(stdout);
  dup2(muted ? null_device : shown, STDOUT_FILENO);
  dup2(muted ? null_device : shown, STDERR_FILENO);
}

void run_batch() {
  bool goes_on = true;
  for (const unsigned char* at = batch_begin; goes_on && at < batch_end;) {
    const unsigned char* first = at;
    const size_t first_record = reply.size();
    conditions = FIRST_RUN;
    do {
      current_record = reply.size();
      run_call(at, at == first);
      at = next_case(at);
    } while (at < batch_end && field(at) != 0);
    mute(true);
    goes_on = confirm_sequence(first, at, first_record);
    mute(false);
  }
}

}  // namespace

void supervisor::die(const char* kind, const char* message) {
  write_stop(kind, message);
  reply.send_last_words(current_record, stop_text);
  _exit(EXIT_FAILURE);
}

void supervisor::stop_if_out_of_bounds(const char* address) {
  char message[512];
  for (int slot = 0; slot < memories_placed; ++slot) {
    if (memories[slot].explain(address, message, sizeof message)) stop("out-of-bounds", message);
  }
}

// Takes over standard output for replies. From here on the kernel reads nothing, and prints to standard error.
extern "C" void hlscosim_open(const char* kernel_path, long timeout_milliseconds, int show_output) {
  library.set_path(kernel_path);
  shows_output = show_output != 0;
  reply.open(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0));
  const int parent = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
  null_device = open("/dev/null", O_RDWR);
  dup2(null_device, STDIN_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  setvbuf(stdout, nullptr, _IOLBF, 0);
  if (!supervisor::install(timeout_milliseconds, parent)) supervisor::die("setup", "there is no room for its stack");
}

extern "C" void hlscosim_run(const unsigned char* batch, long bytes) {
  batch_begin = batch;
  batch_end = batch + bytes;
  reply.truncate(0);
  current_record = 0;
  if (!supervisor::run(run_batch)) supervisor::die("setup", "its thread cannot be started");
  fflush(stdout);
  reply.send();
}
