// What the programs in C that load a recipe share.

#ifndef LOAD_H
#define LOAD_H

#include <sameseed.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline void check(sameseed_status status) {
  if (status != SAMESEED_OK) {
    fprintf(stderr, "%s\n", sameseed_last_error());
    exit(EXIT_FAILURE);
  }
}

static inline void *or_exit(void *pointer, const char *what) {
  if (pointer == NULL) {
    perror(what);
    exit(EXIT_FAILURE);
  }
  return pointer;
}

static inline sameseed_recipe *load_recipe(const char *path, const char *seed) {
  // One byte more than a recipe may have, so that a longer file is an error.
  static char text[(1 << 20) + 1];
  FILE *file = or_exit(fopen(path, "rb"), path);
  const size_t len = fread(text, 1, sizeof text, file);
  fclose(file);

  sameseed_rng *rng = NULL;
  sameseed_recipe *recipe = NULL;
  check(sameseed_from_text("sfc32", seed, strlen(seed), &rng));
  check(sameseed_recipe_new(rng, text, len, NULL, 0, &recipe));
  sameseed_free(rng);
  return recipe;
}

#endif
