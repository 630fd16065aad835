// The same rotation in double precision. The ports match the kernel's one for one.
#include <hls_stream.h>

#include <cmath>

struct Request {
  double x, y, angle;
};

struct Vector {
  double x, y;
};

void cordic(hls::stream<Request>& in, hls::stream<Vector>& out, int n) {
  for (int i = 0; i < n; ++i) {
    const Request request = in.read();
    const double cosine = std::cos(M_PI * request.angle);
    const double sine = std::sin(M_PI * request.angle);
    out.write(Vector{request.x * cosine - request.y * sine, request.x * sine + request.y * cosine});
  }
}
