#include <math.h>
#include <stdlib.h>

#ifndef BUG
#define BUG 0
#endif

typedef struct {
  char tag;
  int class[2];
  unsigned flag : 1;
} record;

// This is no C++, where sqrt of a float would also be a float.
double plain(int n, const float x[n], record* restrict out) {
  double* sum = calloc(1, sizeof *sum);
  for (int i = 0; i < n; ++i) *sum += sqrt(fabsf(x[i]));
  const double total = *sum;
  free(sum);
  out->class[1] = sizeof(sqrt(x[0])) + BUG;
  out->flag = 1;
  return total;
}
