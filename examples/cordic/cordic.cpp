// A streaming CORDIC that turns each vector by its own angle.
#include <ap_fixed.h>
#include <hls_stream.h>

struct Request {
  ap_fixed<16, 1> x, y;
  ap_fixed<16, 1> angle;  // In half turns, so -1 is -180 degrees.
};

struct Vector {
  ap_fixed<16, 2> x, y;
};

typedef ap_fixed<24, 3> work_t;
typedef ap_fixed<24, 1> angle_t;
typedef ap_fixed<16, 2, AP_RND> result_t;

const int STEPS = 18;

// atan(2^-i), in half turns.
const angle_t STEP_ANGLE[STEPS] = {0.25,         0.1475836177, 0.0779791304, 0.0395834242, 0.0198685243, 0.0099439478,
                                   0.0049731873, 0.0024867454, 0.0012433917, 0.0006216982, 0.0003108494, 0.0001554247,
                                   0.0000777124, 0.0000388562, 0.0000194281, 0.0000097140, 0.0000048570, 0.0000024285};

// Undoes the growth of all the steps.
const ap_ufixed<20, 0> GAIN = 0.6072529350;

static Vector rotate(const Request& request) {
  work_t x = request.x;
  work_t y = request.y;
#if PLANTED_BUG
  angle_t left = -request.angle;
#else
  angle_t left = request.angle;
#endif

  // The steps reach a little over a quarter turn, so half a turn may have to come first.
  if (left >= angle_t(0.5) || left < angle_t(-0.5)) {
    x = -x;
    y = -y;
    left += 1;
  }
  for (int i = 0; i < STEPS; ++i) {
    const work_t dx = y >> i;
    const work_t dy = x >> i;
    if (left >= 0) {
      x -= dx;
      y += dy;
      left -= STEP_ANGLE[i];
    } else {
      x += dx;
      y -= dy;
      left += STEP_ANGLE[i];
    }
  }
  Vector turned;
  turned.x = result_t(x * GAIN);
  turned.y = result_t(y * GAIN);
  return turned;
}

void cordic(hls::stream<Request>& in, hls::stream<Vector>& out, int n) {
#pragma HLS INTERFACE mode = axis port = in
#pragma HLS INTERFACE mode = axis port = out
  for (int i = 0; i < n; ++i) {
#pragma HLS PIPELINE II = 1
    out.write(rotate(in.read()));
  }
}
