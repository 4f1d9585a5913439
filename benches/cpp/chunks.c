// What benches/rust/chunks.rs does, in C.

#include "../../bindings/cpp/examples/load.h"

#include <time.h>

enum { CHUNKS = 64 * 32, BLOCKS = 16 * 16 * 256 };

int main(int argc, char **argv) {
  if (argc != 5) {
    fputs("usage: chunks RECIPE X0 Y0 OUT\n", stderr);
    return EXIT_FAILURE;
  }
  sameseed_recipe *world = load_recipe(argv[1], "Moria");
  const int64_t x0 = strtoll(argv[2], NULL, 10), y0 = strtoll(argv[3], NULL, 10);
  FILE *out = or_exit(fopen(argv[4], "wb"), argv[4]);
  static uint8_t blocks[BLOCKS];
  clock_t spent = 0;
  for (int chunk = 0; chunk < CHUNKS; chunk++) {
    const clock_t start = clock();
    check(sameseed_recipe_fill_volume_bytes(world, "block", strlen("block"), x0 + chunk % 64 * 64,
                                            y0 + chunk / 64 * 64, -64, 16, 16, 256, 1, blocks,
                                            BLOCKS));
    spent += clock() - start;
    fwrite(blocks, 1, BLOCKS, out);
  }
  printf("%f\n", 1e9 * (double)spent / CLOCKS_PER_SEC / CHUNKS / BLOCKS);
  sameseed_recipe_free(world);
  return fclose(out) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
