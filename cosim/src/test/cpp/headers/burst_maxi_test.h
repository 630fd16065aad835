#pragma once

#include <hls_burst_maxi.h>

#include "check.h"

using word_port = hls::burst_maxi<uint32_t>;

inline uint32_t read_through_a_copy(word_port port) { return port.read(); }

inline void test_bursts() {
  uint32_t memory[] = {10, 11, 12, 13, 0xaaaaaaaa, 0xaaaaaaaa};
  word_port port(memory);
  port.read_request(2, 2);
  port.read_request(0, 0);
  port.read_request(0, 1);
  CHECK(port.read() == 12 && read_through_a_copy(port) == 13 && port.read() == 10);

  port.write_request(4, 1);
  port.write_request(0, 0);
  port.write_request(5, 1);
  port.write(0x11223344);
  port.write(0x11223344, 0b0101);
  for (int i = 0; i < 3; ++i) port.write_response();
  CHECK(memory[3] == 13 && memory[4] == 0x11223344 && memory[5] == 0xaa22aa44);

  port.read_request_unaligned<uint16_t>(17, 1);
  port.write_request_unaligned<uint16_t>(1, 1);
  port.write<uint16_t>(port.read<uint16_t>());
  port.write_response();
  CHECK(memory[0] == 0x0022330a);
}

inline void test_burst_misuse() {
  uint32_t memory[8] = {};
  word_port port(memory);
  CHECK_STOPS("assert", "burst_maxi: read() goes beyond what read_request() asked for", port.read());
  CHECK_STOPS("assert", "burst_maxi: write() goes beyond what write_request() asked for", port.write_request(0, 1),
              port.write(1), port.write(2));
  CHECK_STOPS("assert", "burst_maxi: write_response() without a write_request() whose data is all written",
              port.write_request(0, 2), port.write(1), port.write_response());
  CHECK_STOPS("assert", "burst_maxi: read() of 2 bytes, but the request was for elements of 4", port.read_request(0, 1),
              port.read<uint16_t>());
  CHECK_STOPS("assert", "burst_maxi: read_request() for bytes 0x4..0xb overlaps the unfinished write of 0x8..0xb",
              port.write_request(2, 1), port.write(1), port.read_request(1, 2));
  CHECK_STOPS("assert", "burst_maxi: write_request() for bytes 0x0..0x3 overlaps the unfinished read of 0x0..0x7",
              port.read_request(0, 2), port.write_request(0, 1));
  CHECK_STOPS("assert", "burst_maxi: the port ends while it waits for read() for its last read_request()",
              word_port(memory).read_request(0, 1));
  CHECK_STOPS("assert", "burst_maxi: the port ends while it waits for write() for its last write_request()",
              word_port(memory).write_request(0, 1));
  CHECK_STOPS("assert", "burst_maxi: the port ends while it waits for write_response()",
              word_port(memory).write_request(0, 0));
}

inline void test_burst_maxi() {
  test_bursts();
  test_burst_misuse();
}
