// The steps whose shape differs between languages. dispatch.h includes this after its objects.

#ifndef IDIOMS_H
#define IDIOMS_H

static sameseed_rng *made_rng;

static sameseed_status started(sameseed_status status) {
  TRY(status);
  keep_rng(made_rng);
  return SAMESEED_OK;
}

static sameseed_status rng_new(void) {
  const golden_text engine = read_text();
  return started(sameseed_new(engine.data, read_uint64(), &made_rng));
}

static sameseed_status rng_from_text(void) {
  const golden_text engine = read_text();
  const golden_text seed = read_text();
  return started(sameseed_from_text(engine.data, seed.data, seed.len, &made_rng));
}

static sameseed_status rng_from_bytes(void) {
  const golden_text engine = read_text();
  const golden_text seed = read_text();
  return started(sameseed_from_bytes(engine.data, (const uint8_t *)seed.data, seed.len, &made_rng));
}

static sameseed_status rng_from_os(void) {
  return started(sameseed_from_os(read_text().data, &made_rng));
}

static sameseed_status rng_from_words(void) {
  const golden_text engine = read_text();
  size_t len = 0;
  const uint64_t *words = read_uint64s(&len);
  return started(sameseed_from_words(engine.data, words, len, &made_rng));
}

static sameseed_status rng_derive(void) {
  return started(sameseed_derive(the_rng, read_uint64(), &made_rng));
}

static sameseed_status rng_derive_text(void) {
  const golden_text key = read_text();
  return started(sameseed_derive_text(the_rng, key.data, key.len, &made_rng));
}

static sameseed_status rng_seed(void) {
  uint64_t seed = 0;
  give_uint64(&seed, sameseed_seed(the_rng, &seed));
  return SAMESEED_OK;
}

static sameseed_status rng_words(void) {
  size_t len = 0;
  TRY(sized(sameseed_words(the_rng, NULL, 0, &len)));
  uint64_t *words = golden_room(len, sizeof *words);
  TRY(sameseed_words(the_rng, words, len, &len));
  give_uint64(words, len);
  return SAMESEED_OK;
}

static sameseed_status rng_bytes(void) {
  const size_t len = read_size();
  uint8_t *bytes = golden_room(len, 1);
  TRY(sameseed_fill_bytes(the_rng, bytes, len));
  give_uint8(bytes, len);
  return SAMESEED_OK;
}

static sameseed_status rng_pick(void) {
  uint64_t index = 0;
  TRY(sameseed_pick(the_rng, read_uint64(), &index));
  give_uint64(&index, 1);
  return SAMESEED_OK;
}

static uint64_t *numbered_items(size_t len) {
  uint64_t *items = golden_room(len, sizeof *items);
  for (size_t i = 0; i < len; i++) {
    items[i] = i;
  }
  return items;
}

static sameseed_status rng_shuffle(void) {
  const size_t len = read_size();
  uint64_t *items = numbered_items(len);
  TRY(sameseed_shuffle(the_rng, items, len, sizeof *items));
  give_uint64(items, len);
  return SAMESEED_OK;
}

static sameseed_status rng_sample(void) {
  const uint64_t n = read_uint64();
  const size_t k = read_size();
  TRY(sameseed_check_sample(n, k, n));
  uint64_t *indices = golden_room(k, sizeof *indices);
  TRY(sameseed_sample(the_rng, n, indices, k));
  give_uint64(indices, k);
  return SAMESEED_OK;
}

static sameseed_status rng_sample_weighted(void) {
  const size_t k = read_size();
  size_t len = 0;
  const double *weights = read_doubles(&len);
  uint64_t *indices = golden_room(k, sizeof *indices);
  TRY(sameseed_sample_weighted(the_rng, weights, len, indices, k));
  give_uint64(indices, k);
  return SAMESEED_OK;
}

static sameseed_status rng_value_derive(void) {
  sameseed_rng_value child;
  TRY(sameseed_rng_value_derive(the_rng_value, read_uint64(), &child));
  return started(sameseed_rng_value_to_rng(&child, &made_rng));
}

static sameseed_status rng_value_derive_text(void) {
  const golden_text key = read_text();
  sameseed_rng_value child;
  TRY(sameseed_rng_value_derive_text(the_rng_value, key.data, key.len, &child));
  return started(sameseed_rng_value_to_rng(&child, &made_rng));
}

static sameseed_status rng_value_pick(void) {
  uint64_t index = 0;
  TRY(sameseed_rng_value_pick(the_rng_value, read_uint64(), &index));
  give_uint64(&index, 1);
  return SAMESEED_OK;
}

static sameseed_status rng_value_shuffle(void) {
  const size_t len = read_size();
  uint64_t *items = numbered_items(len);
  TRY(sameseed_rng_value_shuffle(the_rng_value, items, len, sizeof *items));
  give_uint64(items, len);
  return SAMESEED_OK;
}

static uint64_t made_checksum;

static sameseed_status summed(sameseed_status status) {
  TRY(status);
  give_uint64(&made_checksum, 1);
  return SAMESEED_OK;
}

static sameseed_status math_checksum(void) {
  const uint64_t running = read_uint64();
  return summed(sameseed_checksum(running, read_double(), &made_checksum));
}

static sameseed_status math_checksum_integer(void) {
  const uint64_t running = read_uint64();
  return summed(sameseed_checksum_i64(running, read_int64(), &made_checksum));
}

static sameseed_status math_checksum_text(void) {
  const uint64_t running = read_uint64();
  const golden_text value = read_text();
  return summed(sameseed_checksum_text(running, value.data, value.len, &made_checksum));
}

static sameseed_status math_checksum_list(void) {
  const uint64_t running = read_uint64();
  size_t len = 0;
  const double *value = read_doubles(&len);
  return summed(sameseed_checksum_list_f64(running, value, len, &made_checksum));
}

#endif
