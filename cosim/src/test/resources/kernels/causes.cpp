// Small kernels, each with a fault behind BUG that resembles one of another cause.
#include <stdint.h>

void missed_count(const uint8_t x[40], uint16_t bins[4]) {
  for (int i = 0; i < 4; i++) bins[i] = 0;
  for (int i = BUG; i < 40; i++) bins[x[i] >> 6]++;
}

int narrow_count(const uint8_t x[300]) {
  int count = 0;
  for (int i = 0; i < 300; i++) count += x[i] < 200;
  return BUG ? uint8_t(count) : count;
}

uint32_t not_inverted(uint32_t x) { return BUG ? x * 77 : ~(x * 77); }

uint32_t halves_swapped(uint32_t x) { return BUG ? x << 16 | x >> 16 : x; }

uint32_t xor_for_sum(const uint32_t x[2]) { return BUG ? x[0] ^ x[1] : x[0] + x[1]; }

void unsigned_maximum(const int16_t x[8], int16_t y[4]) {
  for (int i = 0; i < 4; i++) y[i] = (BUG ? uint16_t(x[i]) > uint16_t(x[i + 4]) : x[i] > x[i + 4]) ? x[i] : x[i + 4];
}

void half_conjugate(int16_t a, int16_t b, int16_t c, int16_t d, int64_t& re, int64_t& im) {
  re = int64_t(a) * c + (BUG ? b * d : -b * d);
  im = int64_t(a) * d + b * c;
}

void fault_in_one_mode(const int16_t x[8], int y[8], int mode) {
  for (int i = 0; i < 8; i++) y[i] = x[i] * (BUG && mode == 5 ? 7 : 5);
}

int offset(int16_t x) { return (x * 77 >> 8) + 16 - BUG; }

int unset_winner(const int16_t x[4]) {
  int winner;
  if (!BUG) winner = 0;
  for (int i = 1; i < 4; i++) {
    if (x[i] > x[0]) winner = i;
  }
  return winner;
}

float fused(float a, float x, float y) { return BUG ? double(a) * x + y : a * x + y; }

int16_t symmetric_feedback(int16_t x) {
  static int y;
  y += x;
  y = y > 32767 ? 32767 : y < BUG - 32768 ? BUG - 32768 : y;
  return y;
}
