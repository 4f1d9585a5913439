// Replays the golden file through the C ABI. It is also what runs on other CPUs and on Windows.

#include "rows.h"

static sameseed_rng *current;

static void expect_ok(sameseed_status status) {
  if (status != SAMESEED_OK) {
    golden_fail("refused: ", sameseed_last_error());
  }
}

static uint64_t integer_at(golden_list args, size_t index) {
  return golden_integer(golden_at(args, index));
}

static uint64_t *integers(golden_list fields) {
  uint64_t *values = golden_allocate(fields.count, sizeof *values);
  for (size_t i = 0; i < fields.count; i++) {
    values[i] = golden_integer(fields.items[i]);
  }
  return values;
}

static double *reals(golden_list fields) {
  double *values = golden_allocate(fields.count, sizeof *values);
  for (size_t i = 0; i < fields.count; i++) {
    values[i] = golden_real(fields.items[i]);
  }
  return values;
}

static sameseed_bag *new_bag(golden_list fields) {
  uint64_t *counts = integers(fields);
  sameseed_bag *bag = NULL;
  expect_ok(sameseed_bag_new(counts, fields.count, &bag));
  free(counts);
  return bag;
}

static sameseed_status draw_below(sameseed_rng *rng, golden_list args, void *out, size_t len,
                                  bool bulk) {
  const uint64_t n = integer_at(args, 0);
  if (bulk) {
    return sameseed_fill_below(rng, n, out, len);
  }
  for (size_t i = 0; i < len; i++) {
    TRY(sameseed_below(rng, n, (uint64_t *)out + i));
  }
  return SAMESEED_OK;
}

static sameseed_status draw_between(sameseed_rng *rng, golden_list args, void *out, size_t len,
                                    bool bulk) {
  const int64_t lo = (int64_t)integer_at(args, 0);
  const int64_t hi = (int64_t)integer_at(args, 1);
  if (bulk) {
    return sameseed_fill_between(rng, lo, hi, out, len);
  }
  for (size_t i = 0; i < len; i++) {
    TRY(sameseed_between(rng, lo, hi, (int64_t *)out + i));
  }
  return SAMESEED_OK;
}

static sameseed_status draw_roll(sameseed_rng *rng, golden_list args, void *out, size_t len,
                                 bool bulk) {
  const golden_text dice = golden_decode(golden_at(args, 0));
  if (bulk) {
    return sameseed_fill_roll(rng, dice.data, dice.len, out, len);
  }
  for (size_t i = 0; i < len; i++) {
    TRY(sameseed_roll(rng, dice.data, dice.len, (int64_t *)out + i));
  }
  return SAMESEED_OK;
}

static sameseed_status draw_weighted(sameseed_rng *rng, golden_list args, void *out, size_t len,
                                     bool bulk) {
  double *weights = reals(args);
  if (bulk) {
    expect_ok(sameseed_fill_weighted(rng, weights, args.count, out, len));
  }
  for (size_t i = 0; !bulk && i < len; i++) {
    expect_ok(sameseed_weighted(rng, weights, args.count, (uint64_t *)out + i));
  }
  free(weights);
  return SAMESEED_OK;
}

static sameseed_status draw_weighted_table(sameseed_rng *rng, golden_list args, void *out,
                                           size_t len, bool bulk) {
  double *weights = reals(args);
  sameseed_weighted_table *table = NULL;
  expect_ok(sameseed_weighted_table_new(weights, args.count, &table));
  free(weights);
  if (bulk) {
    expect_ok(sameseed_weighted_table_fill(table, rng, out, len));
  }
  for (size_t i = 0; !bulk && i < len; i++) {
    expect_ok(sameseed_weighted_table_sample(table, rng, (uint64_t *)out + i));
  }
  sameseed_weighted_table_free(table);
  return SAMESEED_OK;
}

static sameseed_status draw_bag(sameseed_rng *rng, golden_list args, void *out, size_t len,
                                bool bulk) {
  sameseed_bag *bag = new_bag(args);
  if (bulk) {
    expect_ok(sameseed_bag_fill(bag, rng, out, len));
  }
  for (size_t i = 0; !bulk && i < len; i++) {
    expect_ok(sameseed_bag_deal(bag, rng, (uint64_t *)out + i));
  }
  sameseed_bag_free(bag);
  return SAMESEED_OK;
}

static const struct row other_rows[] = {
    {"below", draw_below, KIND_UINT64, 1, 1},
    {"between", draw_between, KIND_INT64, 1, 2},
    {"roll", draw_roll, KIND_INT64, 1, 1},
    {"weighted", draw_weighted, KIND_UINT64, 1, 1},
    {"weighted_table", draw_weighted_table, KIND_UINT64, 1, 1},
    {"bag", draw_bag, KIND_UINT64, 1, 1},
};

static const struct row *find_row(const char *name) {
  const size_t in_table = sizeof table_rows / sizeof *table_rows;
  for (size_t i = 0; i < in_table + sizeof other_rows / sizeof *other_rows; i++) {
    const struct row *row = i < in_table ? &table_rows[i] : &other_rows[i - in_table];
    if (golden_same(row->name, name)) {
      return row;
    }
  }
  golden_fail("unknown draw ", name);
  return NULL;
}

static uint64_t bits_at(const void *out, enum kind kind, size_t i) {
  switch (kind) {
  case KIND_UINT8:
    return ((const uint8_t *)out)[i];
  case KIND_UINT32:
    return ((const uint32_t *)out)[i];
  case KIND_FLOAT:
    return golden_bits(((const float *)out)[i]);
  case KIND_DOUBLE:
    return golden_bits(((const double *)out)[i]);
  default:
    return ((const uint64_t *)out)[i];
  }
}

static void expect_values(golden_list values, const void *out, enum kind kind, size_t len) {
  golden_expect_count(values, len);
  for (size_t i = 0; i < len; i++) {
    const bool is_real = kind == KIND_FLOAT || kind == KIND_DOUBLE;
    golden_expect_value(values.items[i], bits_at(out, kind, i), is_real);
  }
}

static void replay_draw(golden_step step) {
  const struct row *row = find_row(golden_at(step.args, 0));
  const size_t len = step.values.count / row->width;
  void *out = golden_allocate(step.values.count, sizeof(uint64_t));
  expect_ok(row->draw(current, golden_after(step.args, 1), out, len, false));
  expect_values(step.values, out, row->kind, len * row->width);
  free(out);
}

static void replay_digest(golden_step step) {
  const size_t len = (size_t)integer_at(step.args, 0);
  const struct row *row = find_row(golden_at(step.args, 1));
  void *out = golden_allocate(len * row->width, sizeof(uint64_t));
  expect_ok(row->draw(current, golden_after(step.args, 2), out, len, true));
  uint32_t crc = 0;
  for (size_t i = 0; i < len * row->width; i++) {
    crc = golden_crc(crc, bits_at(out, row->kind, i));
  }
  golden_expect_value(golden_at(step.values, 0), crc, false);
  free(out);
}

static void replay_bag_token(golden_list args, const char *expected) {
  sameseed_bag *bag = new_bag(golden_after(args, 1));
  for (uint64_t left = integer_at(args, 0), dealt = 0; left > 0; left--) {
    expect_ok(sameseed_bag_deal(bag, current, &dealt));
  }
  size_t len = strlen(expected) + 1;
  char *token = golden_allocate(len, 1);
  expect_ok(sameseed_bag_token(bag, token, len, &len));
  golden_expect_text(expected, token);
  free(token);
  sameseed_bag_free(bag);
}

// Stops a call from writing more values than the step has, and so than there is room for.
static size_t length(golden_step step, uint64_t len) {
  golden_expect_count(step.values, (size_t)len);
  return (size_t)len;
}

static void replay_call(golden_step step) {
  const char *name = golden_at(step.args, 0);
  const golden_list args = golden_after(step.args, 1);
  if (golden_same(name, "bag_token")) {
    replay_bag_token(args, golden_at(step.values, 0));
    return;
  }
  void *out = golden_allocate(step.values.count, sizeof(uint64_t));
  enum kind kind = KIND_UINT64;
  size_t len = 1;
  if (golden_same(name, "bytes")) {
    kind = KIND_UINT8;
    len = length(step, integer_at(args, 0));
    expect_ok(sameseed_fill_bytes(current, out, len));
  } else if (golden_same(name, "pick")) {
    expect_ok(sameseed_below(current, integer_at(args, 0), out));
  } else if (golden_same(name, "shuffle")) {
    len = length(step, integer_at(args, 0));
    for (size_t i = 0; i < len; i++) {
      ((uint64_t *)out)[i] = i;
    }
    expect_ok(sameseed_shuffle(current, out, len, sizeof(uint64_t)));
  } else if (golden_same(name, "sample")) {
    len = length(step, integer_at(args, 1));
    expect_ok(sameseed_sample(current, integer_at(args, 0), out, len));
  } else if (golden_same(name, "sample_weighted")) {
    len = length(step, integer_at(args, 0));
    double *weights = reals(golden_after(args, 1));
    expect_ok(sameseed_sample_weighted(current, weights, args.count - 1, out, len));
    free(weights);
  } else if (golden_same(name, "poisson_process")) {
    kind = KIND_DOUBLE;
    const double rate = golden_real(golden_at(args, 0));
    const double duration = golden_real(golden_at(args, 1));
    expect_ok(sameseed_poisson_process(current, rate, duration, out, step.values.count, &len));
  } else if (golden_same(name, "at")) {
    kind = KIND_DOUBLE;
    *(double *)out = sameseed_at(current, (int64_t)integer_at(args, 0),
                                 (int64_t)integer_at(args, 1), (int64_t)integer_at(args, 2));
  } else if (golden_same(name, "grid")) {
    kind = KIND_DOUBLE;
    const size_t width = (size_t)integer_at(args, 2);
    const size_t height = (size_t)integer_at(args, 3);
    len = length(step, width * height);
    expect_ok(sameseed_fill_grid(current, (int64_t)integer_at(args, 0),
                                 (int64_t)integer_at(args, 1), width, height,
                                 (int64_t)integer_at(args, 4), out, len));
  } else if (golden_same(name, "bag_restore")) {
    const char *token = golden_at(args, 0);
    sameseed_bag *bag = NULL;
    len = length(step, integer_at(args, 1));
    expect_ok(sameseed_bag_restore((const uint8_t *)token, strlen(token), &bag));
    expect_ok(sameseed_bag_fill(bag, current, out, len));
    sameseed_bag_free(bag);
  } else {
    golden_fail("unknown call ", name);
  }
  expect_values(step.values, out, kind, len);
  free(out);
}

// The generator that the step starts, or null if it is not that kind of step.
static sameseed_rng *started(const char *verb, golden_list args) {
  sameseed_rng *rng = NULL;
  if (golden_same(verb, "new")) {
    expect_ok(sameseed_new(golden_at(args, 0), integer_at(args, 1), &rng));
  } else if (golden_same(verb, "text")) {
    const golden_text seed = golden_decode(golden_at(args, 1));
    expect_ok(sameseed_from_text(args.items[0], seed.data, seed.len, &rng));
  } else if (golden_same(verb, "bytes")) {
    const golden_text seed = golden_decode(golden_at(args, 1));
    expect_ok(sameseed_from_bytes(args.items[0], (const uint8_t *)seed.data, seed.len, &rng));
  } else if (golden_same(verb, "words")) {
    uint64_t *words = integers(golden_after(args, 1));
    expect_ok(sameseed_from_words(args.items[0], words, args.count - 1, &rng));
    free(words);
  } else if (golden_same(verb, "restore")) {
    const char *token = golden_at(args, 0);
    expect_ok(sameseed_restore((const uint8_t *)token, strlen(token), &rng));
  } else if (golden_same(verb, "derive")) {
    expect_ok(sameseed_derive(current, integer_at(args, 0), &rng));
  } else if (golden_same(verb, "derive_text")) {
    const golden_text key = golden_decode(golden_at(args, 0));
    expect_ok(sameseed_derive_text(current, key.data, key.len, &rng));
  }
  return rng;
}

static void replay_check(const char *verb, const char *expected) {
  if (golden_same(verb, "token")) {
    size_t len = strlen(expected) + 1;
    char *token = golden_allocate(len, 1);
    expect_ok(sameseed_token(current, token, len, &len));
    golden_expect_text(expected, token);
    free(token);
  } else if (golden_same(verb, "position")) {
    golden_expect_value(expected, sameseed_position(current), false);
  } else if (golden_same(verb, "fingerprint")) {
    uint32_t fingerprint = 0;
    expect_ok(sameseed_fingerprint(current, &fingerprint));
    golden_expect_value(expected, fingerprint, false);
  } else if (golden_same(verb, "seed")) {
    uint64_t seed = 0;
    if (sameseed_seed(current, &seed)) {
      golden_expect_value(expected, seed, false);
    } else {
      golden_expect_text(expected, "none");
    }
  } else {
    golden_fail("unknown step ", verb);
  }
}

static void replay(golden_step step) {
  sameseed_rng *next = started(step.verb, step.args);
  if (next != NULL) {
    sameseed_free(current);
    current = next;
  } else if (golden_same(step.verb, "discard")) {
    expect_ok(sameseed_discard(current, integer_at(step.args, 0)));
  } else if (golden_same(step.verb, "jump")) {
    expect_ok(sameseed_jump(current));
  } else if (golden_same(step.verb, "long_jump")) {
    expect_ok(sameseed_long_jump(current));
  } else if (golden_same(step.verb, "draw")) {
    replay_draw(step);
  } else if (golden_same(step.verb, "digest")) {
    replay_digest(step);
  } else if (golden_same(step.verb, "call")) {
    replay_call(step);
  } else {
    replay_check(step.verb, golden_at(step.values, 0));
  }
}

int main(int argc, char **argv) {
  golden_replay(argc, argv, replay);
  sameseed_free(current);
  return 0;
}
