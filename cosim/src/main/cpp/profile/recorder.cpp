// Counts what the hooks of the portable headers report, by call stack. It is a library of its own, so that it outlives
// reloads of the kernel, and it counts in a mapped file beside the program, so that the counts outlive a crash.

#include <fcntl.h>
#include <hlscosim_ap/profile_events.h>
#include <limits.h>
#include <link.h>
#include <math.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

namespace hlscosim_ap {
namespace profile {
namespace {

// CountsFile.java reads this layout.
const int FRAMES = 12;
const uint32_t MAX_SITES = 1 << 18;

struct Place {
  uint32_t frames[FRAMES];  // return addresses within the program, innermost first, then zeros
  subject about;
};

struct Extent {
  double low, high;
  int32_t magnitude_bits;  // integer bits without the sign, after rounding
  int32_t negative;
};

struct Site {
  Place place;
  uint64_t by_fate[3], rounded;
  Extent seen, unwrapped;
};

struct Counts {
  uint32_t armed;  // set from outside, once the trial calls are over
  uint32_t loads, used, full;
  Site sites[MAX_SITES];
  uint32_t index[2 * MAX_SITES];
};

struct ShadowSlot {
  const void* value;
  uint64_t bits;
  double excess;
  int origin;
  uint32_t load;
};

// The runner calls each case again with another pattern.
const unsigned long long FIRST_RUN_FILL = 0x5555555555555555;
const uintptr_t SHADOW_SLOTS = 1 << 22;

Counts* counts;
const unsigned long long* runner_fill;
uint32_t load;
uintptr_t module_base, module_end;
const char* module_name;
bool locked, has_shadows;
ShadowSlot shadows[SHADOW_SLOTS];
thread_local int mutes;
thread_local uintptr_t stack_end;

int find_module(dl_phdr_info* object, size_t, void* inside) {
  for (int i = 0; i < object->dlpi_phnum; ++i) {
    const ElfW(Phdr)& segment = object->dlpi_phdr[i];
    const uintptr_t begin = object->dlpi_addr + segment.p_vaddr;
    if (segment.p_type == PT_LOAD && reinterpret_cast<uintptr_t>(inside) - begin < segment.p_memsz) {
      module_base = object->dlpi_addr;
      module_end = begin;  // code lies below data
      module_name = object->dlpi_name;
      return 1;
    }
  }
  return 0;
}

Counts* map_counts() {
  char* program = realpath(*module_name ? module_name : "/proc/self/exe", nullptr);
  char path[PATH_MAX + 8];
  snprintf(path, sizeof path, "%s.counts", program ? program : module_name);
  free(program);
  const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  void* mapped = file >= 0 && ftruncate(file, sizeof(Counts)) == 0
                     ? mmap(nullptr, sizeof(Counts), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)
                     : MAP_FAILED;
  if (mapped == MAP_FAILED) {
    perror(path);
    abort();
  }
  close(file);
  return static_cast<Counts*>(mapped);
}

// Static initialisers run outside any call, on every load.
bool is_counted() {
  if (!runner_fill) return true;
  return *runner_fill == 0 ? load == 1 : *runner_fill == FIRST_RUN_FILL && counts->armed;
}

uintptr_t end_of_stack() {
  pthread_attr_t attributes;
  void* begin = nullptr;
  size_t size = 0;
  if (pthread_getattr_np(pthread_self(), &attributes) == 0) {
    pthread_attr_getstack(&attributes, &begin, &size);
    pthread_attr_destroy(&attributes);
  }
  return reinterpret_cast<uintptr_t>(begin) + size;
}

// Code without frame pointers may lie further out, so each link is checked before it is followed.
void walk(const uintptr_t* frame, uint32_t* frames) {
  const uintptr_t end = stack_end ? stack_end : (stack_end = end_of_stack());
  for (int i = 0; i < FRAMES && frame[1] > module_base && frame[1] < module_end; ++i) {
    frames[i] = uint32_t(frame[1] - module_base);
    if (frame[0] <= reinterpret_cast<uintptr_t>(frame) || frame[0] > end - 16 || frame[0] % 8 != 0) return;
    frame = reinterpret_cast<const uintptr_t*>(frame[0]);
  }
}

Site* site_of(const Place& place) {
  uint32_t hash = place.about.width;
  for (int i = 0; i < FRAMES && place.frames[i]; ++i) hash = (hash ^ place.frames[i]) * 0x9e3779b1;
  for (hash >>= 13;; ++hash) {
    uint32_t& entry = counts->index[hash % (2 * MAX_SITES)];
    if (entry == 0) {
      counts->full = counts->used == MAX_SITES;
      if (counts->full) return nullptr;
      const Extent empty = {INFINITY, -INFINITY, INT_MIN, 0};
      counts->sites[counts->used] = {place, {}, 0, empty, empty};
      entry = ++counts->used;
    }
    Site& site = counts->sites[entry - 1];
    if (memcmp(&site.place, &place, sizeof place) == 0) return &site;
  }
}

void widen(Extent& extent, long double shown, long double quantized, bool symmetric) {
  const double rough = double(shown);
  // Rounding keeps order, so a value strictly inside the range needs no more bits than the ends did.
  if (rough > extent.low && rough < extent.high) return;
  extent.low = fmin(extent.low, rough);
  extent.high = fmax(extent.high, rough);
  if (quantized == 0) return;
  int bits = INT_MAX;
  if (isfinite(quantized) && frexpl(quantized, &bits) == -0.5 && !symmetric) --bits;
  if (bits > extent.magnitude_bits) extent.magnitude_bits = bits;
  extent.negative |= quantized < 0;
}

ShadowSlot& slot_of(const void* value) {
  const uintptr_t address = reinterpret_cast<uintptr_t>(value);
  return shadows[(address + address / SHADOW_SLOTS * 0x9e3779b1) % SHADOW_SLOTS];
}

void end_shadow(const void* value) {
  if (has_shadows && slot_of(value).value == value) slot_of(value).value = nullptr;
}

}  // namespace

void hlscosim_profile_load(const void* in_module, const unsigned long long* fill) {
  dl_iterate_phdr(find_module, const_cast<void*>(in_module));
  if (!counts) counts = map_counts();
  runner_fill = fill;
  load = __atomic_add_fetch(&counts->loads, 1, __ATOMIC_RELAXED);
}

void hlscosim_profile_record(const subject* about, const observation* seen) {
  if (!is_counted() || (seen && mutes > 0)) return;
  Place place = {{}, *about};
  walk(static_cast<const uintptr_t*>(__builtin_frame_address(0)), place.frames);
  while (__atomic_test_and_set(&locked, __ATOMIC_ACQUIRE)) sched_yield();
  Site* site = site_of(place);
  if (site) ++site->by_fate[int(seen ? seen->outcome : fate::fits)];
  if (site && seen) {
    site->rounded += seen->rounded;
    widen(site->seen, seen->before, seen->quantized, seen->symmetric);
    widen(site->unwrapped, seen->unwrapped, seen->unwrapped, seen->symmetric);
  }
  __atomic_clear(&locked, __ATOMIC_RELEASE);
}

void hlscosim_profile_mute(int step) { mutes += step; }

shadow hlscosim_profile_shadow(const void* value, unsigned long long bits) {
  if (!has_shadows) return {};
  const ShadowSlot& slot = slot_of(value);
  return slot.value == value && slot.bits == bits && slot.load == load ? shadow{slot.excess, slot.origin} : shadow{};
}

void hlscosim_profile_set_shadow(const void* value, unsigned long long bits, shadow cast) {
  if (cast.excess == 0) return end_shadow(value);
  has_shadows = true;
  slot_of(value) = {value, bits, cast.excess, cast.origin, load};
}

void hlscosim_profile_copy_shadow(const void* to, const void* from) {
  if (!has_shadows || slot_of(from).value != from) return end_shadow(to);
  slot_of(to) = slot_of(from);
  slot_of(to).value = to;
}

}  // namespace profile
}  // namespace hlscosim_ap
