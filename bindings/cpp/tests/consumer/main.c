// Prints an output of sfc32, the next one after a save and a restore, and an output of MINSTD.

#include <sameseed.h>

#include <inttypes.h>
#include <stdio.h>

int main(void) {
  sameseed_rng *rng = NULL, *restored = NULL, *minstd = NULL;
  uint8_t saved[256];
  size_t len = 0;
  if (sameseed_new("sfc32", 12345, &rng) || sameseed_new("minstd", 23455264, &minstd)) {
    return 1;
  }
  printf("%" PRIu64 " ", sameseed_raw(rng));
  if (sameseed_serialize(rng, saved, sizeof saved, &len) ||
      sameseed_restore(saved, len, &restored)) {
    return 1;
  }
  printf("%" PRIu64 " %" PRIu64 "\n", sameseed_raw(restored), sameseed_raw(minstd));
  sameseed_free(rng);
  sameseed_free(restored);
  sameseed_free(minstd);
  return 0;
}
