// One top for each shape of argument. With -D BUG, each gives one wrong value.
#include <ap_axi_sdata.h>
#include <ap_fixed.h>
#include <hls_burst_maxi.h>
#include <hls_stream.h>
#include <hls_vector.h>

#include <complex>

#ifndef BUG
#define BUG 0
#endif

// Macros like these must not disturb the glue.
#define W 7
#define T ap_int<W>
#define N 5

typedef ap_fixed<12, -2, AP_RND, AP_SAT> tiny_t;
typedef short row_t[3];
enum class Mode : unsigned char { UP, DOWN };
enum Sparse { LOW = -3, HIGH = 40 };

struct Header {
  bool valid;
};

struct Command : Header {
  Mode mode;
  Sparse level;
  unsigned length : 3;
  std::complex<tiny_t> gain[2];
  static int unrelated;
};

ap_int<100> scalars(T a, const ap_uint<70>& b, float c, double& d, long long, signed char* e) {
#pragma HLS INTERFACE s_axilite port = e
  d = c * 2.0;
  *e = static_cast<signed char>(a.to_int() + BUG);
  return a * b;
}

void arrays(const T x[N + 1][2], row_t y, tiny_t (&z)[2], volatile int* p) {
#pragma HLS INTERFACE m_axi port = p depth = 2 * N
  y[2] = static_cast<short>(x[N][1].to_int() + BUG);
  z[1] = z[0];
  p[2 * N - 1] = 3;
}

void structs(Command command, Command& echo, hls::vector<short, 4> lanes[2], std::complex<float>& sum) {
  echo = command;
  echo.gain[1].imag(BUG ? tiny_t(0) : command.gain[1].imag());
  lanes[1] = lanes[0] + lanes[1];
  sum += std::complex<float>(command.level, command.length);
}

void counted(hls::stream<T>& in, hls::stream<int, 4>& out, int n) {
  for (int i = 0; i < n; ++i) {
    const T first = in.read();
    out << first * in.read() + BUG;
  }
}

void framed(hls::stream<ap_axis<24, 2, 0, 0>>& in, hls::stream<ap_axis<24, 2, 0, 0>> out[2]) {
  for (bool last = false; !last;) {
    ap_axis<24, 2, 0, 0> beat = in.read();
    last = beat.last;
    out[0].write(beat);
    if (BUG && beat.keep == 7) beat.last = 0;
    out[1].write(beat);
  }
}

void bursts(hls::burst_maxi<int> port) {
#pragma HLS INTERFACE m_axi port = port depth = 4
  port.read_request(0, 1);
  const int value = port.read();
  port.write_request(3, 1);
  port.write(value ^ BUG);
  port.write_response();
}

// Only the twentieth call after a reset can show the fault.
extern "C" int delayed(int x) {
  static int line[20];
  const int oldest = line[19];
  for (int i = 19; i > 0; --i) line[i] = line[i - 1];
  line[0] = x;
  return BUG ? oldest & ~1 : oldest;
}

namespace dsp {
template <int Count, class Sample>
Sample total(const Sample x[Count * 2]) {
  Sample sum = 0;
  for (int i = BUG; i < 2 * Count; ++i) sum += x[i];
  return sum;
}
}  // namespace dsp
