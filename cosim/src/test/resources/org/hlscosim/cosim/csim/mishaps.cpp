#include <ap_fixed.h>
#include <ap_int.h>
#include <hls_stream.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <cassert>
#include <stdexcept>

// In the order of CsimTest's names.
enum Mishap {
  NONE,
  BIG_LOCALS,
  READS_STDIN,
  ASSERTS,
  PAST_END,
  BEFORE_START,
  NULL_POINTER,
  ABORTS,
  EXITS,
  EXITS_SILENTLY,
  THROWS,
  RECURSES,
  EMPTY_STREAM,
  UNINITIALISED,
  RANDOM
};

template <class T>
T& calls_so_far() {
  static T calls;
  return calls;
}

static int descend(int depth) {
  volatile char frame[1 << 20];
  frame[0] = 1;
  return depth < 0 ? 0 : descend(depth + 1) + frame[0];
}

static int zero_from_big_locals() {
  volatile char buffer[64 << 20];
  for (size_t i = 0; i < sizeof buffer; i += 1 << 16) buffer[i] = 0;
  return buffer[0];
}

static int go_wrong(int mishap, const ap_uint<12>* from, ap_uint<96>* to, hls::stream<ap_uint<5>>& out) {
  assert(mishap != ASSERTS);
  int* volatile nowhere = nullptr;
  ap_int<8> never_set[2];
  if (mishap == BIG_LOCALS) return zero_from_big_locals();
  if (mishap == READS_STDIN) return getchar() != EOF;
  if (mishap == PAST_END) return from[3].to_int() != 0;
  if (mishap == BEFORE_START) to[-1] = 0;
  if (mishap == NULL_POINTER) return *nowhere;
  if (mishap == ABORTS) abort();
  if (mishap == EXITS) exit(0);
  if (mishap == EXITS_SILENTLY) _exit(0);
  if (mishap == THROWS) throw std::runtime_error("thrown on request");
  if (mishap == RECURSES) return descend(0);
  if (mishap == EMPTY_STREAM) return out.read().to_int();
  if (mishap == UNINITIALISED) return never_set[mishap & 1].to_int();
  return mishap == RANDOM ? rand() : 0;
}

int mishaps(int mishap, ap_fixed<70, 60>& wide, float gain, const ap_uint<12>* from, ap_uint<96>* to,
            hls::stream<ap_uint<5>>& in, hls::stream<ap_uint<5>>& out) {
  const int noise = go_wrong(mishap, from, to, out);
  wide += 1;
  to[0].range(95, 84) = from[0];
  to[1] = int(gain * 4);
  const ap_uint<5> first = in.read();
  out.write(first + in.read());
  return (--calls_so_far<ap_int<16>>()).to_int() + noise;
}
