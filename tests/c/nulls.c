// Every call that takes a handle or a value refuses a null one, and a value that is all zeros. The
// golden file supplies its other arguments.

#define _POSIX_C_SOURCE 200809L

#include "expect.h"
#include "replay.h"

static const struct step *step_at_hand;
static bool was_tried[COUNT(steps)], was_tried_with_value[COUNT(value_steps)];
static int tried;

// A status becomes an abort too, so that one check serves functions with and without one.
static void call_without_objects(void) {
  free_objects();
  if (step_at_hand->call() == SAMESEED_NULL_POINTER) {
    fputs(sameseed_last_error(), stderr);
    abort();
  }
}

// Not a plain function, whose namespace is in lower case, and not a constructor.
static bool is_method(const char *name) {
  return *name >= 'A' && *name <= 'Z' && !strstr(name, ".new") && !strstr(name, ".from_") &&
         !strstr(name, ".restore") && !strstr(name, ".steady") && !strstr(name, ".with_options");
}

static bool refuses_value(const struct step *step, sameseed_rng_value *value,
                          sameseed_status status, const char *words) {
  const golden_fields args = golden_args;
  the_rng_value = value;
  const bool refuses = step->call() == status && mentions(sameseed_last_error(), words);
  golden_args = args;
  return refuses;
}

static void try_with_bad_values(const char *name) {
  const struct step *step = find_value_step(name);
  if (step == NULL || golden_sign == '!' || was_tried_with_value[step - value_steps]) {
    return;
  }
  was_tried_with_value[step - value_steps] = true;
  step_at_hand = step;
  const bool takes_object = is_method(name) && strncmp(name, "Rng.", 4) != 0;
  sameseed_rng_value zeros = {0};
  if ((takes_object && !aborts(call_without_objects, " is null")) ||
      !refuses_value(step, NULL, SAMESEED_NULL_POINTER, " is null") ||
      !refuses_value(step, &zeros, SAMESEED_INVALID_ARGUMENT, "all zeros")) {
    golden_fail("a null or a value of zeros is not refused by ", name);
  }
}

// The golden file has no step for these.
static void other_value_calls_refuse(sameseed_rng_value *value, sameseed_status status) {
  sameseed_rng *rng = NULL;
  uint64_t natural = 0;
  int64_t integer = 0;
  EXPECT(sameseed_rng_value_to_rng(value, &rng) == status && rng == NULL);
  EXPECT(sameseed_rng_value_between_u64(value, 1, 6, &natural) == status);
  EXPECT(sameseed_rng_value_below_i64(value, 6, &integer) == status);
}

static void null_outputs_draw_nothing(void) {
  sameseed_rng *rng = NULL;
  sameseed_rng_value value;
  EXPECT(sameseed_rng_value_from_rng(NULL, &value) == SAMESEED_NULL_POINTER);
  EXPECT(sameseed_new("sfc32", 1, &rng) == SAMESEED_OK);
  EXPECT(sameseed_rng_value_from_rng(rng, NULL) == SAMESEED_NULL_POINTER);
  EXPECT(sameseed_rng_value_from_rng(rng, &value) == SAMESEED_OK);
  const sameseed_rng_value before = value;
  EXPECT(sameseed_rng_value_to_rng(&value, NULL) == SAMESEED_NULL_POINTER);
  EXPECT(sameseed_rng_value_derive(&value, 1, NULL) == SAMESEED_NULL_POINTER);
  EXPECT(sameseed_rng_value_normal(&value, 0, 1, NULL) == SAMESEED_NULL_POINTER);
  EXPECT(sameseed_rng_value_pick(&value, 3, NULL) == SAMESEED_NULL_POINTER);
  EXPECT(sameseed_rng_value_shuffle(&value, NULL, 3, 1) == SAMESEED_NULL_POINTER);
  EXPECT(memcmp(&before, &value, sizeof value) == 0);
  sameseed_free(rng);
}

static const char *try_each_once(const char *name) {
  const struct step *step = FIND_STEP(steps, name);
  if (step != NULL && is_method(name) && golden_sign != '!' && !was_tried[step - steps]) {
    was_tried[step - steps] = true;
    tried++;
    step_at_hand = step;
    if (!aborts(call_without_objects, " is null")) {
      golden_fail("a null handle is not refused by ", name);
    }
  }
  try_with_bad_values(name);
  return call_step(name);
}

int main(int argc, char **argv) {
  golden_replay(argc, argv, try_each_once);
  EXPECT(tried > 0);
  for (size_t i = 0; i < COUNT(value_steps); i++) {
    if (!was_tried_with_value[i]) {
      golden_fail("no sfc32 case has ", value_steps[i].name);
    }
  }
  sameseed_rng_value zeros = {0};
  other_value_calls_refuse(NULL, SAMESEED_NULL_POINTER);
  other_value_calls_refuse(&zeros, SAMESEED_INVALID_ARGUMENT);
  null_outputs_draw_nothing();
  printf("%d methods refuse a null handle, and %zu a bad value\n", tried, COUNT(value_steps));
  free_objects();
  return 0;
}
