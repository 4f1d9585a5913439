// Makes a step of the golden file through the C ABI.

#ifndef REPLAY_H
#define REPLAY_H

#include "generated/dispatch.h"

#define FIND_STEP(table, name) find_step(table, sizeof table / sizeof *table, name)

static const struct step *find_step(const struct step *table, size_t len, const char *name) {
  for (size_t i = 0; i < len; i++) {
    if (golden_same(table[i].name, name)) {
      return &table[i];
    }
  }
  return NULL;
}

// The step's form for a value, if it has one and the generator can be one. That is then the value.
static const struct step *find_value_step(const char *name) {
  static sameseed_rng_value value;
  the_rng_value = &value;
  const struct step *step = FIND_STEP(value_steps, name);
  return step != NULL && sameseed_rng_value_from_rng(the_rng, &value) == SAMESEED_OK ? step : NULL;
}

static sameseed_status call_with_value(const struct step *step) {
  const sameseed_rng_value before = *the_rng_value;
  const sameseed_status status = step->call();
  if (memcmp(&before, the_rng_value, sizeof before) != 0) {
    sameseed_free(the_rng);
    TRY(sameseed_rng_value_to_rng(the_rng_value, &the_rng));
  }
  golden_value_calls++;
  return status;
}

static const char *call_step(const char *name) {
  const struct step *step = FIND_STEP(steps, name);
  if (step == NULL) {
    golden_fail("unknown step ", name);
    return NULL;
  }
  const struct step *twin = golden_with_values ? find_value_step(name) : NULL;
  const sameseed_status status = twin != NULL ? call_with_value(twin) : step->call();
  return status == SAMESEED_OK ? NULL : sameseed_last_error();
}

#endif
