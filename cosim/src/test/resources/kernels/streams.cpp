// Tops whose use of streams is easy to misjudge. With -D BUG, each is wrong only where a misjudgment would hide it.
#include <ap_axi_sdata.h>
#include <hls_stream.h>

#ifndef BUG
#define BUG 0
#endif

typedef ap_axis<16, 0, 0, 0> Beat;
typedef hls::stream<int> Ints;

void lone_beat(hls::stream<Beat>& in, hls::stream<Beat>& out) {
  Beat beat = in.read();
  if (BUG) beat.last = 1;
  out << beat;
}

void early_last(hls::stream<Beat>& in, int& count) {
  for (count = 1; count < 16 && !in.read().last;) ++count;
  if (BUG) count = 16;
}

void long_packet(hls::stream<Beat>& in, int& count) {
  for (count = 1; !in.read().last;) ++count;
  if (BUG) count &= 255;
}

int beats(const Beat in[4]) { return !BUG && in[1].last; }

void arbiter(Ints& a, Ints& b, Ints& out) {
  int first = 0, second = 0;
  const bool has_first = a.read_nb(first), has_second = b.read_nb(second);
  if (has_first) out << first;
  if (has_second && (has_first || !BUG)) out << second;
}

int by_mode(Ints& a, Ints& b, int mode) { return mode == 0 ? b.read() : a.read(); }

void machine(Ints& command, Ints& data, Ints& out) {
  static int step = 0;
  if (step++ % 3 == 0) {
    command.read();
  } else {
    out << data.read() + BUG;
  }
}

int rare(Ints& extra, char key) { return key == 127 && !extra.empty() ? extra.read() : 0; }

int packed(Ints& words, Ints& padded, int n) {
  int sum = 0;
  for (int i = 0; i < n; i += 4) sum ^= words.read();
  for (int i = 0; i < 2 * n + 3; ++i) sum ^= padded.read();
  return sum;
}

int volume(Ints& in, int rows, int cols, int depth) {
  int sum = 0;
  for (int i = 0; i < rows * cols * depth; ++i) sum ^= in.read();
  return sum;
}

int mixed(Ints& a, Ints& b, int mode, Ints& extra, char key, Ints& words, Ints& padded, int n, Ints& cube, int rows,
          int cols, const Beat list[4]) {
  return by_mode(a, b, mode) ^ rare(extra, key) ^ packed(words, padded, n) ^ volume(cube, rows, cols, n) ^ beats(list);
}

struct Link {
  hls::stream<short, 8> in[2];
  struct {
    Ints out;
    short gain;
  } back;
};

void bundled(Link& link) { link.back.out << link.in[0].read() * link.back.gain + link.in[1].read() + BUG; }
