// hls::stream, AXI-stream beats, hls::vector and ap_shift_reg.
#pragma once

#include <ap_axi_sdata.h>
#include <ap_shift_reg.h>
#include <hls_stream.h>
#include <hls_vector.h>

#include "check.h"

inline void test_stream() {
  hls::stream<int, 2> deep("lanes");
  hls::stream<int>& stream = deep;
  // Two in and one out, so that the ring grows while it is wrapped.
  int written = 0, next = 0, value = -1;
  bool in_order = true;
  while (written < 1000) {
    stream.write(written++);
    stream << written++;
    in_order &= stream.read() == next++;
  }
  CHECK(stream.size() == 500 && !stream.full() && stream.write_nb(written));
  stream >> value;
  CHECK(value == next++);
  while (stream.read_nb(value)) in_order &= value == next++;
  CHECK(in_order && value == 1000 && stream.empty());
  CHECK_STOPS("stream", "hls::stream 'lanes' is read while empty", stream.read());

  hls::stream<std::string> texts;
  for (int i = 0; i < 40; ++i) texts.write(std::string(i, 'x'));
  for (size_t i = 0; i < 40; ++i) in_order &= texts.read().size() == i;
  CHECK(in_order);
  CHECK_STOPS("stream", "hls::stream is read while empty", texts.read());

  texts.set_name(std::string(100, 'n').c_str());
  const std::string cut_name = "hls::stream '" + std::string(60, 'n') + "' is read while empty";
  CHECK_STOPS("stream", cut_name.c_str(), texts.read());

  hls::stream<hls::vector<int, 64>> aligned;
  aligned.write(7);
  CHECK(aligned.read()[63] == 7);
}

inline void test_axis() {
  ap_axis<24, 2, 5, 6> beat;
  CHECK_TYPE(beat.data, ap_int<24>);
  CHECK_TYPE(beat.keep, ap_uint<3>);
  CHECK_TYPE(beat.dest, ap_uint<6>);
  CHECK(sizeof beat == 12 && sizeof(ap_axiu<32, 0, 0, 0>) == 12);
  beat.set_data(-5);
  beat.keep_all();
  beat.set_last(1);
  CHECK(beat.get_data() == -5 && beat.get_keep() == 7 && beat.last);

  ap_axiu<8, 0, 0, 0> plain = {1, 1, 1, 0, 1, 0, 0};
  plain.user = 1;
  CHECK(plain.last == 1 && !plain.has_user);
  CHECK_TYPE(plain.user, hls::axis_disabled_signal);
  CHECK(std::is_same<decltype(hls::axis<double>::strb), ap_uint<8>>::value);
  CHECK(qdma_axis<128, 0, 0, 0>::has_keep && !qdma_axis<128, 0, 0, 0>::has_strb);
  using flags_only = hls::axis_user<13, AXIS_ENABLE_USER | AXIS_ENABLE_LAST>;
  CHECK(!flags_only::has_data && flags_only::has_last && !hls::axis_data<int>::has_last);
}

inline void test_vector() {
  using lanes = hls::vector<ap_int<8>, 4>;
  CHECK(sizeof(hls::vector<int, 16>) == 64 && alignof(hls::vector<int, 16>) == 64);
  CHECK(sizeof(hls::vector<short, 6>) == 12 && alignof(hls::vector<short, 6>) == 4);
  lanes a = {1, 2, 3, 100};
  CHECK(a + a == lanes{2, 4, 6, -56} && a * lanes(2) == a << lanes(1) && a != lanes(1) && a < lanes{1, 3, 0, 0});
  CHECK(a.reduce_add() == 106 && a.reduce_mult() == 88 && a.reduce_or() == 103 && a.reduce_and() == 0);
  CHECK((a++)[3] == 100 && a[3] == 101 && a.size() == 4);
  using floats = hls::vector<float, 2>;
  CHECK(2.0f * floats::iota(1) - 1.0f == floats{1, 3} && floats([](size_t i) { return 4.0f * i; })[1] == 4);
  CHECK_STOPS("assert", "lane 4 is outside an hls::vector of 4", a[4] = 0);
  CHECK_STOPS("assert", "an hls::vector of 4 lanes is given 2 values", a = lanes{1, 2});
}

inline void test_shift_reg() {
  static ap_shift_reg<ap_int<8>, 3> line;
  CHECK(line.shift(1) == 0 && line.shift(2) == 0 && line.shift(3, 0) == 2 && line.shift(4) == 1);
  CHECK(line.shift(9, 1, false) == 3 && line.read(0) == 4 && line.read() == 2);
  CHECK_STOPS("assert", "address 3 is outside an ap_shift_reg of depth 3", line.read(3));
}

inline void test_containers() {
  test_stream();
  test_axis();
  test_vector();
  test_shift_reg();
}
