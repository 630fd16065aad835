// Seven fixed-point workloads on whichever ap_fixed.h is on the include path. Prints, for each, the best time in
// nanoseconds an element or multiply-accumulate, and a checksum of the results that is the same for any correct header.
//
//   g++ -O2 -I cosim/src/main/cpp/portable bench/cpp/headers_workloads.cpp -o workloads && ./workloads [repeats]
#include <ap_fixed.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

namespace {

constexpr int elements = 1 << 20, vmac_side = 1024, gemm_side = 256;
using data16 = ap_fixed<16, 6>;
int repeats = 5;

uint64_t next_random() {
  static uint64_t state = 1;
  state = state * 6364136223846793005u + 1442695040888963407u;
  return state >> 32;
}

template <class Element>
struct buffer {
  Element* const data;
  const int size;

  explicit buffer(int count) : data(new Element[count]), size(count) {}
  buffer(const buffer&) = delete;
  ~buffer() { delete[] data; }

  // Random raw values of `bits` signed bits.
  void randomize(int bits) {
    for (int i = 0; i < size; ++i) data[i].range() = int64_t(next_random() << (64 - bits)) >> (64 - bits);
  }

  uint64_t checksum() const {
    uint64_t sum = 0;
    for (int i = 0; i < size; ++i) sum = sum * 1099511628211u + data[i].range().to_uint64();
    return sum;
  }
};

double cpu_nanoseconds() {
  timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1e9 + now.tv_nsec;
}

template <class Output, class Work>
void measure(const char* name, double operations, const buffer<Output>& results, Work work) {
  double best = 1e30;
  for (int i = 0; i < repeats; ++i) {
    const double start = cpu_nanoseconds();
    work();
    const double elapsed = cpu_nanoseconds() - start;
    if (elapsed < best) best = elapsed;
  }
  printf("%-16s %9.3f ns  %016llx\n", name, best / operations, static_cast<unsigned long long>(results.checksum()));
}

template <class Input, class Output>
__attribute__((noinline)) void convert(const Input* in, Output* out) {
  for (int i = 0; i < elements; ++i) out[i] = in[i];
}

void run_requantize() {
  buffer<ap_fixed<32, 12>> in(elements);
  buffer<ap_fixed<16, 6, AP_RND_CONV, AP_SAT>> out(elements);
  in.randomize(27);
  measure("requantize", elements, out, [&] { convert(in.data, out.data); });
}

void run_from_double() {
  buffer<double> in(elements);
  buffer<ap_fixed<16, 6, AP_RND, AP_SAT>> out(elements);
  for (int i = 0; i < elements; ++i) in.data[i] = next_random() * (80.0 / 4294967296.0) - 40;
  measure("from-double", elements, out, [&] { convert(in.data, out.data); });
}

// A conj(B), summed over the rows. Real and imaginary parts alternate.
__attribute__((noinline)) void vmac(const data16* a, const data16* b, ap_fixed<48, 28>* y) {
  for (int j = 0; j < 2 * vmac_side; ++j) y[j] = 0;
  for (int i = 0; i < vmac_side; ++i, a += 2 * vmac_side, b += 2 * vmac_side) {
    for (int j = 0; j < 2 * vmac_side; j += 2) {
      y[j] += a[j] * b[j] + a[j + 1] * b[j + 1];
      y[j + 1] += a[j + 1] * b[j] - a[j] * b[j + 1];
    }
  }
}

void run_vmac() {
  buffer<data16> a(2 * vmac_side * vmac_side), b(2 * vmac_side * vmac_side);
  buffer<ap_fixed<48, 28>> y(2 * vmac_side);
  a.randomize(16);
  b.randomize(16);
  measure("vmac", vmac_side * vmac_side, y, [&] { vmac(a.data, b.data, y.data); });
}

template <class Input, class Accumulator>
__attribute__((noinline)) void gemm(const Input* a, const Input* b, Accumulator* c) {
  for (int i = 0; i < gemm_side; ++i, a += gemm_side, c += gemm_side) {
    for (int j = 0; j < gemm_side; ++j) c[j] = 0;
    for (int k = 0; k < gemm_side; ++k) {
      const Input factor = a[k];
      for (int j = 0; j < gemm_side; ++j) c[j] += factor * b[k * gemm_side + j];
    }
  }
}

template <class Input, class Accumulator>
void run_gemm(const char* name, int bits) {
  buffer<Input> a(gemm_side * gemm_side), b(gemm_side * gemm_side);
  buffer<Accumulator> c(gemm_side * gemm_side);
  a.randomize(bits);
  b.randomize(bits);
  measure(name, gemm_side * gemm_side * gemm_side, c, [&] { gemm(a.data, b.data, c.data); });
}

using sample = ap_fixed<16, 2, AP_RND, AP_SAT>;

__attribute__((noinline)) void biquad(const ap_fixed<18, 2>* taps, const sample* x, sample* y) {
  sample x1 = 0, x2 = 0, y1 = 0, y2 = 0;
  for (int i = 0; i < elements; ++i) {
    const sample next = taps[0] * x[i] + taps[1] * x1 + taps[2] * x2 - taps[3] * y1 - taps[4] * y2;
    x2 = x1;
    x1 = x[i];
    y2 = y1;
    y[i] = y1 = next;
  }
}

void run_biquad() {
  buffer<sample> x(elements), y(elements);
  x.randomize(16);
  const ap_fixed<18, 2> taps[] = {0.2929, 0.5858, 0.2929, -0.25, 0.1716};
  measure("biquad", elements, y, [&] { biquad(taps, x.data, y.data); });
}

}  // namespace

int main(int argc, char** argv) {
  if (argc > 1) repeats = atoi(argv[1]);
  if (repeats < 1) {
    fprintf(stderr, "repeats must be a whole number, at least 1\n");
    return 2;
  }
  run_requantize();
  run_from_double();
  run_vmac();
  run_gemm<data16, ap_fixed<40, 20>>("gemm-lossless", 16);
  run_gemm<data16, ap_fixed<18, 8, AP_RND, AP_SAT>>("gemm-saturating", 13);
  run_gemm<ap_fixed<32, 16>, ap_fixed<80, 48>>("gemm-wide", 32);
  run_biquad();
}
