// The workloads of ../cpp/headers_workloads.cpp as straightforward loops on native integers, each written for its own
// formats. Same data, same output. The last, a loop of fmaf, is here alone.
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { elements = 1 << 20, vmac_side = 1024, side = 256 };

static int32_t wide_samples[elements];
static double reals[elements];
static int16_t samples[elements], results[elements], vmac_a[2 * elements], vmac_b[2 * elements];
static int64_t column_sums[2 * vmac_side];
static int16_t a16[side * side], b16[side * side];
static int32_t a32[side * side], b32[side * side], c32[side * side];
static int64_t c64[side * side];
__extension__ static __int128 c128[side * side];
static float a_float[side * side], b_float[side * side];
static union {
  float values[side * side];
  uint32_t bits[side * side];
} c_float;

static int64_t clamp(int64_t value, int64_t max) { return value > max ? max : value < ~max ? ~max : value; }

static void requantize(void) {
  for (int i = 0; i < elements; ++i) {
    const int32_t floor = wide_samples[i] >> 10;
    const int32_t rounded = floor + (((wide_samples[i] & 1023) + 511 + (floor & 1)) >> 10);
    results[i] = rounded > INT16_MAX ? INT16_MAX : rounded < INT16_MIN ? INT16_MIN : rounded;
  }
}

static void from_double(void) {
  for (int i = 0; i < elements; ++i) results[i] = fmax(INT16_MIN, fmin(INT16_MAX, floor(reals[i] * 1024 + 0.5)));
}

static void vmac(void) {
  for (int j = 0; j < 2 * vmac_side; ++j) column_sums[j] = 0;
  for (int i = 0; i < vmac_side; ++i) {
    const int16_t *a = vmac_a + 2 * vmac_side * i, *b = vmac_b + 2 * vmac_side * i;
    for (int j = 0; j < 2 * vmac_side; j += 2) {
      column_sums[j] += (int64_t)(a[j] * b[j]) + a[j + 1] * b[j + 1];
      column_sums[j + 1] += (int64_t)(a[j + 1] * b[j]) - a[j] * b[j + 1];
    }
  }
}

static void gemm_lossless(void) {
  for (int i = 0; i < side; ++i) {
    int64_t* c = c64 + i * side;
    for (int j = 0; j < side; ++j) c[j] = 0;
    for (int p = 0; p < side; ++p) {
      for (int j = 0; j < side; ++j) c[j] += a16[i * side + p] * b16[p * side + j];
    }
  }
}

static void gemm_saturating(void) {
  const int32_t max = (1 << 17) - 1;
  for (int i = 0; i < side; ++i) {
    int32_t* c = c32 + i * side;
    for (int j = 0; j < side; ++j) c[j] = 0;
    for (int p = 0; p < side; ++p) {
      for (int j = 0; j < side; ++j) {
        const int32_t sum = c[j] + ((a16[i * side + p] * b16[p * side + j] + 512) >> 10);
        c[j] = sum > max ? max : sum < ~max ? ~max : sum;
      }
    }
  }
}

static void gemm_wide(void) {
  for (int i = 0; i < side; ++i) {
    for (int j = 0; j < side; ++j) c128[i * side + j] = 0;
    for (int p = 0; p < side; ++p) {
      for (int j = 0; j < side; ++j) c128[i * side + j] += (int64_t)a32[i * side + p] * b32[p * side + j];
    }
  }
}

static void sgemm(void) {
  for (int i = 0; i < side; ++i) {
    float* c = c_float.values + i * side;
    for (int j = 0; j < side; ++j) c[j] = 0;
    for (int p = 0; p < side; ++p) {
      for (int j = 0; j < side; ++j) c[j] = fmaf(a_float[i * side + p], b_float[p * side + j], c[j]);
    }
  }
}

static void biquad(void) {
  static const double taps[] = {0.2929, 0.5858, 0.2929, -0.25, 0.1716};
  int64_t t[5], x1 = 0, x2 = 0, y1 = 0, y2 = 0;
  for (int i = 0; i < 5; ++i) t[i] = floor(taps[i] * 65536);
  for (int i = 0; i < elements; ++i) {
    const int64_t sum = t[0] * samples[i] + t[1] * x1 + t[2] * x2 - t[3] * y1 - t[4] * y2;
    x2 = x1;
    x1 = samples[i];
    y2 = y1;
    results[i] = y1 = clamp((sum + 32768) >> 16, INT16_MAX);
  }
}

static uint64_t draw(void) {
  static uint64_t state = 1;
  return (state = state * 6364136223846793005u + 1442695040888963407u) >> 32;
}

#define COUNT(array) (int)(sizeof array / sizeof *array)

#define RANDOMIZE(array, bits) \
  for (int i = 0; i < COUNT(array); ++i) array[i] = (int64_t)(draw() << (64 - bits)) >> (64 - bits)

// The checksum covers the low `bits` bits of each result.
#define MEASURE(name, work, operations, array, bits)                                                         \
  do {                                                                                                       \
    const double best = best_nanoseconds(work, repeats);                                                     \
    uint64_t sum = 0;                                                                                        \
    for (int i = 0; i < COUNT(array); ++i) sum = sum * 1099511628211u + (array[i] & (~0ull >> (64 - bits))); \
    printf("%-16s %9.4f ns  %016llx\n", name, best / (operations), (unsigned long long)sum);                 \
  } while (0)

static double best_nanoseconds(void (*volatile work)(void), int repeats) {
  double best = INFINITY;
  while (repeats-- > 0) {
    struct timespec start, stop;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
    work();
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &stop);
    best = fmin(best, (stop.tv_sec - start.tv_sec) * 1e9 + (stop.tv_nsec - start.tv_nsec));
  }
  return best;
}

int main(void) {
  const int repeats = 100, products = side * side * side;
  RANDOMIZE(wide_samples, 27);
  MEASURE("requantize", requantize, elements, results, 16);
  for (int i = 0; i < elements; ++i) reals[i] = draw() * (80.0 / 4294967296.0) - 40;
  MEASURE("from-double", from_double, elements, results, 16);
  RANDOMIZE(vmac_a, 16);
  RANDOMIZE(vmac_b, 16);
  MEASURE("vmac", vmac, elements, column_sums, 48);
  RANDOMIZE(a16, 16);
  RANDOMIZE(b16, 16);
  MEASURE("gemm-lossless", gemm_lossless, products, c64, 40);
  RANDOMIZE(a16, 13);
  RANDOMIZE(b16, 13);
  MEASURE("gemm-saturating", gemm_saturating, products, c32, 18);
  RANDOMIZE(a32, 32);
  RANDOMIZE(b32, 32);
  MEASURE("gemm-wide", gemm_wide, products, c128, 64);
  RANDOMIZE(samples, 16);
  MEASURE("biquad", biquad, elements, results, 16);
  for (int i = 0; i < side * side; ++i) a_float[i] = (int32_t)draw() * 0x1p-31f;
  for (int i = 0; i < side * side; ++i) b_float[i] = (int32_t)draw() * 0x1p-31f;
  MEASURE("sgemm", sgemm, products, c_float.bits, 32);
}
