// What the golden file cannot show of recipes in C.

#define _POSIX_C_SOURCE 200809L

#include "expect.h"

#include <sameseed.h>

#define OK(call) EXPECT((call) == SAMESEED_OK)
#define FAILS(status, words, call)                                                                 \
  EXPECT((call) == (status) && mentions(sameseed_last_error(), words))

static const char TEXT[] = "sea = 1\nheight = x + 10 * y - sea\ndepth = -height";

int main(void) {
  sameseed_rng *rng = NULL;
  sameseed_recipe *recipe = NULL;
  OK(sameseed_new("sfc32", 1, &rng));
  FAILS(SAMESEED_NULL_POINTER, "values",
        sameseed_recipe_new(rng, TEXT, strlen(TEXT), NULL, 1, &recipe));
  OK(sameseed_recipe_new(rng, TEXT, strlen(TEXT), NULL, 0, &recipe));

  // Ids count the fields in order.
  sameseed_text name;
  EXPECT(sameseed_recipe_len(recipe) == 2);
  OK(sameseed_recipe_name(recipe, 1, &name));
  EXPECT(strcmp(name.data, "depth") == 0);
  FAILS(SAMESEED_INVALID_ARGUMENT, "id", sameseed_recipe_name(recipe, 2, &name));

  // A name ends at its length, and may be one that the library lent.
  const sameseed_text names[] = {{"heights", 6}, name};
  float out[2] = {0};
  OK(sameseed_recipe_fill_grid(recipe, names, 2, 3, 2, 1, 1, 1, out, 2));
  EXPECT(out[0] == 22 && out[1] == -22);

  const sameseed_text missing = {NULL, 6}, damaged = {"\xff", 1};
  FAILS(SAMESEED_NULL_POINTER, "names",
        sameseed_recipe_fill_grid(recipe, NULL, 1, 0, 0, 2, 1, 1, out, 2));
  FAILS(SAMESEED_NULL_POINTER, "a name",
        sameseed_recipe_fill_grid(recipe, &missing, 1, 0, 0, 2, 1, 1, out, 2));
  FAILS(SAMESEED_INVALID_ARGUMENT, "UTF-8",
        sameseed_recipe_fill_grid(recipe, &damaged, 1, 0, 0, 2, 1, 1, out, 2));
  EXPECT(out[0] == 22 && out[1] == -22);

  sameseed_recipe_free(recipe);
  sameseed_free(rng);
  puts("names cross in both directions");
  return 0;
}
