// `island RECIPE SEED X0 Y0 WIDTH HEIGHT` prints a part of the map in `examples/island.recipe`.

#include "load.h"

#include <math.h>

static sameseed_recipe *island;
static int64_t left, top;
static size_t width, height;

// Each point is x, y and a value.
static sameseed_list spots(const char *name) {
  sameseed_list points;
  check(sameseed_recipe_within(island, name, strlen(name), (double)left, (double)top,
                               (double)left + (double)width, (double)top + (double)height,
                               &points));
  return points;
}

static size_t tile_of(const double *point) {
  return (size_t)((int64_t)floor(point[1]) - top) * width +
         (size_t)((int64_t)floor(point[0]) - left);
}

int main(int argc, char **argv) {
  if (argc != 7) {
    fputs("usage: island RECIPE SEED X0 Y0 WIDTH HEIGHT\n", stderr);
    return EXIT_FAILURE;
  }
  island = load_recipe(argv[1], argv[2]);
  left = strtoll(argv[3], NULL, 10);
  top = strtoll(argv[4], NULL, 10);
  width = strtoul(argv[5], NULL, 10);
  height = strtoul(argv[6], NULL, 10);

  uint8_t *tiles = or_exit(calloc(width * height + 1, 1), "island");
  check(sameseed_recipe_fill_grid_bytes(island, "ground", strlen("ground"), left, top, width,
                                        height, 1, tiles, width * height));
  sameseed_list trees = spots("trees"), villages = spots("villages");
  for (size_t i = 0; i < trees.len; i++) {
    tiles[tile_of((const double *)trees.items + 3 * i)] = 'T';
  }
  for (size_t i = 0; i < villages.len; i++) {
    const double *point = (const double *)villages.items + 3 * i;
    float letter = 0;
    check(sameseed_recipe_at(island, "letter", strlen("letter"), floor(point[0]), floor(point[1]),
                             0, &letter));
    tiles[tile_of(point)] = (uint8_t)letter;
  }

  for (size_t row = 0; row < height; row++) {
    printf("%.*s\n", (int)width, (const char *)tiles + row * width);
  }
  sameseed_list_free(&trees);
  sameseed_list_free(&villages);
  free(tiles);
  sameseed_recipe_free(island);
  return 0;
}
