// Prints what the program's own maths gives, which must be the same with sameseed and without.

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#ifdef WITH_SAMESEED
#include <sameseed.h>
#endif

int main(void) {
#ifdef WITH_SAMESEED
  sameseed_rng *rng = NULL;
  if (sameseed_new("sfc32", 12345, &rng) != SAMESEED_OK) {
    return 1;
  }
  sameseed_free(rng);
#endif
  unsigned long long hash = 0;
  for (int n = 1; n <= 100000; n++) {
    double root = cbrt(n);
    unsigned long long bits = 0;
    memcpy(&bits, &root, sizeof root);
    hash = hash * 1099511628211u + bits;
  }
  volatile double negative = -1;
  errno = 0;
  // cppcheck-suppress invalidFunctionArg
  volatile double root = sqrt(negative);
  printf("cbrt hashes to %llx, and sqrt(-1) is %f with errno %d\n", hash, root, errno);
  return 0;
}
