// One program, so that the headers are parsed once for each compiler setting.
#include "burst_maxi_test.h"
#include "complex_test.h"
#include "containers_test.h"
#include "printing_test.h"
#include "slices_test.h"
#include "values_test.h"

int main() {
  test_values();
  test_slices();
  test_printing();
  test_complex();
  test_containers();
  test_burst_maxi();
  return check::summary();
}
