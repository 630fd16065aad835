// The twin of mixer.v, which has every sort of port but AXI4.
#include <ap_axi_sdata.h>
#include <ap_int.h>
#include <hls_stream.h>

typedef ap_axiu<16, 0, 0, 0> beat_t;

ap_uint<70> mixer(hls::stream<beat_t>& in, hls::stream<beat_t>& out, hls::stream<ap_uint<9>>& taps,
                  hls::stream<ap_uint<9>>& echo, ap_uint<12> table[4], ap_uint<70> key, ap_uint<16>& total) {
  static ap_uint<8> calls = 0;
  for (int i = 0; i < 4; ++i) {
    beat_t beat = in.read();
    const ap_uint<9> tap = taps.read();
    beat.data += table[i] + calls;
    table[i] = tap;
    total += tap;
    out.write(beat);
    echo.write(~tap);
  }
  ++calls;
  return ~key;
}
