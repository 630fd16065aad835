// The kernel whose golden is Tally.java.
#include <ap_fixed.h>
#include <ap_int.h>
#include <hls_stream.h>

ap_int<70> tally(ap_fixed<8, 5> gain, hls::stream<ap_uint<12>>& in, hls::stream<ap_uint<12>>& out) {
  static ap_int<70> total = 0;
  while (!in.empty()) {
    total += ap_int<70>(in.read() * gain);
    out.write(total);
  }
  return total;
}
