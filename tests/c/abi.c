// The promises at the top of sameseed.h: errors, nulls, sizes, lists, options, threads and memory.

#define _POSIX_C_SOURCE 200809L

#include "expect.h"

#include <sameseed.h>

#include <math.h>
#include <pthread.h>

#define OK(call) EXPECT((call) == SAMESEED_OK)
#define REFUSED(call, status, words)                                                               \
  EXPECT((call) == (status) && mentions(sameseed_last_error(), words))
#define INVALID(call, words) REFUSED(call, SAMESEED_INVALID_ARGUMENT, words)
#define IS_NULL(call, name) REFUSED(call, SAMESEED_NULL_POINTER, name " is null")
#define TOO_SMALL(call) REFUSED(call, SAMESEED_BUFFER_TOO_SMALL, "capacity")

static const double weights[] = {1, 2, 3};
static const uint64_t counts[] = {2, 1, 3};

// Each test gets two new generators in the same state. Those that must draw nothing compare them.
static sameseed_rng *rng, *twin;

static bool all_are(const void *memory, unsigned char byte, size_t len) {
  for (size_t i = 0; i < len; i++) {
    if (((const unsigned char *)memory)[i] != byte) {
      return false;
    }
  }
  return true;
}

// A copy in a block of its own, so that a read past the end is caught.
static void *relocated(const void *memory, size_t size) {
  void *copy = malloc(size + (size == 0));
  EXPECT(copy != NULL);
  return memcpy(copy, memory, size);
}

static void published_first_outputs(void) {
  EXPECT(sameseed_raw(rng) == 235160590);
  EXPECT(sameseed_u32(rng) == 2967261163);
  EXPECT(sameseed_raw(rng) == 116171463);
  sameseed_rng *minstd = NULL;
  OK(sameseed_new("minstd", 23455264, &minstd));
  EXPECT(sameseed_raw(minstd) == 485166575);
  EXPECT(sameseed_raw_min(minstd) == 1 && sameseed_raw_max(minstd) == 2147483646);
  sameseed_free(minstd);
}

static void an_unknown_engine_lists_the_known_ones(void) {
  sameseed_rng *out = rng;
  INVALID(sameseed_new("sfc33", 1, &out), "sfc33");
  EXPECT(out == rng);
  EXPECT(sameseed_engine_count() > 1);
  sameseed_engine_info info;
  for (size_t i = 0; i < sameseed_engine_count(); i++) {
    OK(sameseed_describe_engine(i, &info));
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)info.name.len, info.name.data);
    EXPECT(mentions(sameseed_last_error(), name));
  }
  INVALID(sameseed_describe_engine(sameseed_engine_count(), &info), "index");
}

static void null_handles_and_places(void) {
  sameseed_rng *made = NULL;
  uint64_t word = 0;
  int64_t integer = 0;
  size_t needed = 0;
  IS_NULL(sameseed_new(NULL, 1, &made), "engine");
  IS_NULL(sameseed_new("sfc32", 1, NULL), "out");
  IS_NULL(sameseed_from_text("sfc32", NULL, 1, &made), "seed");
  IS_NULL(sameseed_from_bytes("sfc32", NULL, 1, &made), "seed");
  IS_NULL(sameseed_from_words("sfc32", NULL, 4, &made), "words");
  IS_NULL(sameseed_from_os(NULL, &made), "engine");
  IS_NULL(sameseed_restore(NULL, 1, &made), "saved");
  IS_NULL(sameseed_clone(NULL, &made), "rng");
  IS_NULL(sameseed_derive(NULL, 1, &made), "rng");
  IS_NULL(sameseed_derive_text(rng, NULL, 1, &made), "key");
  IS_NULL(sameseed_serialize(NULL, NULL, 0, &needed), "rng");
  IS_NULL(sameseed_serialize(rng, NULL, 1000, &needed), "out");
  IS_NULL(sameseed_token(rng, NULL, 0, NULL), "needed");
  IS_NULL(sameseed_fingerprint(rng, NULL), "out");
  IS_NULL(sameseed_discard(NULL, 1), "rng");
  IS_NULL(sameseed_jump(NULL), "rng");
  IS_NULL(sameseed_below(NULL, 6, &word), "rng");
  IS_NULL(sameseed_below(rng, 6, NULL), "out");
  IS_NULL(sameseed_between(rng, 1, 6, NULL), "out");
  IS_NULL(sameseed_fill_between_i32(rng, 1, 6, NULL, 1), "out");
  IS_NULL(sameseed_fill_bytes(rng, NULL, 1), "out");
  IS_NULL(sameseed_shuffle(rng, NULL, 2, 4), "items");
  IS_NULL(sameseed_sample(rng, 5, NULL, 2), "out");
  IS_NULL(sameseed_weighted(rng, NULL, 3, &word), "weights");
  IS_NULL(sameseed_weighted(rng, weights, 3, NULL), "out");
  IS_NULL(sameseed_roll(rng, NULL, 2, &integer), "dice");
  IS_NULL(sameseed_roll(rng, "d6", 2, NULL), "out");
  IS_NULL(sameseed_poisson_process(rng, 1, 1, NULL, 0, NULL), "needed");
  IS_NULL(sameseed_fill_grid(rng, 0, 0, 1, 1, 0, NULL, 1), "out");
  IS_NULL(sameseed_bag_deal(NULL, rng, &word), "bag");
  IS_NULL(sameseed_bag_new(counts, 3, NULL), "out");
  IS_NULL(sameseed_weighted_table_sample(NULL, rng, &word), "table");
  IS_NULL(sameseed_describe_engine(0, NULL), "out");
  IS_NULL(sameseed_stats_normal_cdf(0, 0, 1, NULL), "out");
  EXPECT(made == NULL && sameseed_equal(rng, twin));
  sameseed_free(NULL);
  sameseed_bag_free(NULL);
  sameseed_weighted_table_free(NULL);
}

static void equal_to_null(void) { sameseed_equal(rng, NULL); }
static void seed_into_null(void) { sameseed_seed(rng, NULL); }
static void position_of_null(void) { sameseed_position(NULL); }

// nulls.c tries the handle of every method.
static void functions_with_no_status_abort(void) {
  EXPECT(aborts(equal_to_null, "rng is null"));
  EXPECT(aborts(seed_into_null, "out is null"));
  EXPECT(aborts(position_of_null, "rng is null"));
}

static void a_null_array_of_length_0_is_valid(void) {
  OK(sameseed_fill_u32(rng, NULL, 0));
  OK(sameseed_fill_normal(rng, 0, 1, NULL, 0));
  OK(sameseed_fill_bernoulli(rng, 0.5, NULL, 0));
  OK(sameseed_fill_bytes(rng, NULL, 0));
  OK(sameseed_shuffle(rng, NULL, 0, 4));
  OK(sameseed_sample(rng, 5, NULL, 0));
  OK(sameseed_fill_grid(rng, 0, 0, 0, 7, 0, NULL, 0));
  EXPECT(sameseed_equal(rng, twin));
}

static void a_refusal_touches_nothing(void) {
  union {
    uint64_t u64[8];
    int64_t i64[8];
    int32_t i32[8];
    uint8_t u8[8];
    double f64[8];
  } out;
  const double negative[] = {1, -1};
  memset(&out, 0xAB, sizeof out);
  INVALID(sameseed_between(rng, 6, 1, out.i64), "hi must be at least lo");
  INVALID(sameseed_between_u64(rng, UINT64_MAX, 0, out.u64), "hi must be at least lo");
  INVALID(sameseed_fill_between(rng, 6, 1, out.i64, 8), "hi must be at least lo");
  INVALID(sameseed_fill_between_i32(rng, 6, 1, out.i32, 8), "hi must be at least lo");
  INVALID(sameseed_uniform(rng, 2, 1, out.f64), "hi");
  INVALID(sameseed_below(rng, 0, out.u64), "n must");
  INVALID(sameseed_fill_below_i32(rng, -1, out.i32, 8), "n must");
  INVALID(sameseed_fill_normal(rng, 0, -1, out.f64, 8), "sd");
  INVALID(sameseed_box_muller(rng, NAN, 1, out.f64), "mean");
  INVALID(sameseed_fill_bernoulli(rng, 2, out.u8, 8), "p must");
  INVALID(sameseed_binomial(rng, (uint64_t)-1, 0.5, out.u64), "n must");
  INVALID(sameseed_sample(rng, 3, out.u64, 4), "k must");
  INVALID(sameseed_sample_weighted(rng, weights, 3, out.u64, 4), "k must");
  INVALID(sameseed_fill_weighted(rng, negative, 2, out.u64, 8), "weights[1]");
  INVALID(sameseed_fill_roll(rng, "2d6+", 4, out.i64, 8), "dice");
  INVALID(sameseed_roll(rng, "d\xFF", 2, out.i64), "UTF-8");
  INVALID(sameseed_fill_grid(rng, 0, 0, 3, 3, 0, out.f64, 8), "out must hold");
  INVALID(sameseed_fill_u64(rng, out.u64, (size_t)-1), "length");
  INVALID(sameseed_shuffle(rng, out.u8, 8, 0), "size");
  INVALID(sameseed_shuffle(rng, out.u8, SIZE_MAX / 2 + 2, 2), "length");
  INVALID(sameseed_jump(rng), "no jump");
  INVALID(sameseed_stats_variance(weights, 1, out.f64), "xs");
  EXPECT(all_are(&out, 0xAB, sizeof out));
  EXPECT(sameseed_equal(rng, twin));
}

static void short_buffers_tell_what_is_needed(void) {
  uint8_t bytes[512];
  char text[512];
  uint64_t words[4] = {0};
  size_t needed = 0, again = 0;
  memset(bytes, 0xAB, sizeof bytes);
  memset(text, 0x2A, sizeof text);

  TOO_SMALL(sameseed_serialize(rng, NULL, 0, &needed));
  TOO_SMALL(sameseed_serialize(rng, bytes, needed - 1, &again));
  EXPECT(again == needed && all_are(bytes, 0xAB, sizeof bytes));
  OK(sameseed_serialize(rng, bytes, needed, &again));
  EXPECT(again == needed && all_are(bytes + needed, 0xAB, sizeof bytes - needed));

  TOO_SMALL(sameseed_engine(rng, text, strlen("sfc32"), &needed));
  EXPECT(needed == sizeof "sfc32");
  TOO_SMALL(sameseed_token(rng, NULL, 0, &needed));
  TOO_SMALL(sameseed_token(rng, text, needed - 1, &again));
  EXPECT(all_are(text, 0x2A, sizeof text));
  OK(sameseed_token(rng, text, sizeof text, &again));
  EXPECT(again == needed && strlen(text) + 1 == needed);

  TOO_SMALL(sameseed_words(rng, words, 3, &needed));
  EXPECT(needed == 4 && all_are(words, 0, sizeof words));

  double times[200], twin_times[200];
  TOO_SMALL(sameseed_poisson_process(rng, 10, 10, times, 1, &needed));
  EXPECT(sameseed_equal(rng, twin));
  OK(sameseed_poisson_process(rng, 10, 10, times, needed, &again));
  OK(sameseed_poisson_process(twin, 10, 10, twin_times, COUNT(twin_times), &again));
  EXPECT(again == needed && memcmp(times, twin_times, needed * sizeof *times) == 0);
}

static void a_list_is_the_same_as_an_array(void) {
  sameseed_list list = {0};
  sameseed_list_free(&list);
  sameseed_list_free(NULL);
  INVALID(sameseed_poisson_process_list(rng, -1, 10, &list), "rate");
  IS_NULL(sameseed_poisson_process_list(rng, 10, 10, NULL), "out");
  double times[200];
  size_t len = 0;
  OK(sameseed_poisson_process_list(rng, 10, 10, &list));
  OK(sameseed_poisson_process(twin, 10, 10, times, COUNT(times), &len));
  EXPECT(len > 0 && list.len == len && memcmp(list.items, times, len * sizeof *times) == 0);
  sameseed_list_free(&list);
  EXPECT(list.items == NULL && list.len == 0);
  sameseed_list_free(&list);
  OK(sameseed_poisson_process_list(rng, 0, 10, &list));
  EXPECT(list.len == 0);
  sameseed_list_free(&list);
}

static void a_list_of_records_outlives_its_object(void) {
  sameseed_scatter *scatter = NULL;
  sameseed_list list;
  memset(&list, 0xAB, sizeof list);
  OK(sameseed_scatter_new(rng, 1, &scatter));
  INVALID(sameseed_scatter_within(scatter, NAN, 0, 1, 1, &list), "x0");
  EXPECT(all_are(&list, 0xAB, sizeof list));
  OK(sameseed_scatter_within(scatter, 10, 30, 20, 40, &list));
  sameseed_scatter_free(scatter);
  EXPECT(list.len > 10);
  for (size_t i = 0; i < list.len; i++) {
    const double *point = (const double *)list.items + 3 * i;
    EXPECT(point[0] >= 10 && point[0] < 20 && point[1] >= 30 && point[1] < 40 && point[2] < 1);
  }
  sameseed_list_free(&list);
}

static bool make_the_same_noise(const void *options, const void *others) {
  sameseed_noise *noise = NULL, *other = NULL;
  OK(sameseed_noise_new(rng, 10, options, &noise));
  OK(sameseed_noise_new(rng, 10, others, &other));
  const bool same = sameseed_noise_equal(noise, other);
  sameseed_noise_free(noise);
  sameseed_noise_free(other);
  return same;
}

static void options_that_a_caller_lacks_have_their_defaults(void) {
  sameseed_noise_options options = SAMESEED_NOISE_OPTIONS;
  EXPECT(options.struct_size == sizeof options && make_the_same_noise(NULL, &options));
  options.kind = SAMESEED_NOISE_KIND_PERLIN;
  options.octaves = 3;
  EXPECT(!make_the_same_noise(NULL, &options));

  // As a header that ended at `octaves` would have it.
  const uint64_t fields[] = {3 * sizeof(uint64_t), SAMESEED_NOISE_KIND_PERLIN, 3};
  void *older = relocated(fields, sizeof fields);
  EXPECT(make_the_same_noise(older, &options));
  free(older);
}

static void options_from_before_periods_have_none(void) {
  sameseed_cells_options options = SAMESEED_CELLS_OPTIONS;
  options.warp = 2;
  sameseed_cells *cells = NULL, *older = NULL;
  OK(sameseed_cells_new(rng, 10, &options, &cells));
  // What follows the older struct in memory would be an error, if it were read.
  options.struct_size = offsetof(sameseed_cells_options, period_x);
  options.period_x = -1;
  OK(sameseed_cells_new(rng, 10, &options, &older));
  EXPECT(sameseed_cells_equal(cells, older));
  sameseed_cells_free(cells);
  sameseed_cells_free(older);
}

static void bad_options_are_refused(void) {
  sameseed_noise *noise = NULL;
  const uint64_t sizes[] = {0, 12, sizeof(sameseed_noise_options) + 8, UINT64_MAX};
  sameseed_noise_options options = SAMESEED_NOISE_OPTIONS;
  for (size_t i = 0; i < COUNT(sizes); i++) {
    options.struct_size = sizes[i];
    INVALID(sameseed_noise_new(rng, 10, &options, &noise), "struct_size");
  }
  options = SAMESEED_NOISE_OPTIONS;
  options.fold = SAMESEED_FOLD_BILLOW + 1;
  INVALID(sameseed_noise_new(rng, 10, &options, &noise), "fold");
  // Neither of these may be cut to 32 bits, which would make them valid.
  options = SAMESEED_NOISE_OPTIONS;
  options.kind = 1ULL << 32;
  INVALID(sameseed_noise_new(rng, 10, &options, &noise), "kind");
  options = SAMESEED_NOISE_OPTIONS;
  options.octaves += 1ULL << 32;
  INVALID(sameseed_noise_new(rng, 10, &options, &noise), "octaves");
  EXPECT(noise == NULL);
}

static void damaged_state_is_refused(void) {
  uint8_t bytes[512];
  size_t len = 0;
  sameseed_rng *restored = NULL;
  OK(sameseed_serialize(rng, bytes, sizeof bytes, &len));
  for (size_t cut = 0; cut < len; cut++) {
    uint8_t *part = relocated(bytes, cut);
    EXPECT(sameseed_restore(part, cut, &restored) == SAMESEED_INVALID_STATE);
    free(part);
  }
  for (size_t bit = 0; bit < 8 * len; bit++) {
    bytes[bit / 8] ^= 1 << bit % 8;
    EXPECT(sameseed_restore(bytes, len, &restored) == SAMESEED_INVALID_STATE);
    bytes[bit / 8] ^= 1 << bit % 8;
  }
  EXPECT(restored == NULL);
  INVALID(sameseed_from_bytes("sfc32", bytes, len, &restored), "restore");
  OK(sameseed_restore(bytes, len, &restored));
  EXPECT(sameseed_equal(restored, rng));
  sameseed_free(restored);
}

static void *fail_in_another_thread(void *unused) {
  EXPECT(strcmp(sameseed_last_error(), "") == 0);
  IS_NULL(sameseed_discard(NULL, 1), "rng");
  return unused;
}

static void each_thread_has_its_own_last_error(void) {
  uint64_t out = 0;
  INVALID(sameseed_below(rng, 0, &out), "n must");
  const char *message = sameseed_last_error();
  pthread_t thread;
  EXPECT(pthread_create(&thread, NULL, fail_in_another_thread, NULL) == 0);
  EXPECT(pthread_join(thread, NULL) == 0);
  OK(sameseed_below(rng, 6, &out));
  EXPECT(sameseed_last_error() == message && mentions(message, "n must"));
}

static void a_copy_of_a_handles_bytes_is_a_handle(void) {
  sameseed_rng *original = NULL;
  sameseed_bag *bag = NULL;
  sameseed_weighted_table *table = NULL;
  uint64_t ours = 0, theirs = 0;
  OK(sameseed_bag_new(counts, 3, &bag));
  OK(sameseed_weighted_table_new(weights, 3, &table));
  OK(sameseed_bag_deal(bag, twin, &ours));
  OK(sameseed_clone(twin, &original));
  sameseed_rng *moved = relocated(original, sameseed_size(original));
  sameseed_bag *moved_bag = relocated(bag, sameseed_bag_size(bag));
  sameseed_weighted_table *moved_table = relocated(table, sameseed_weighted_table_size(table));
  sameseed_free(original);

  for (int i = 0; i < 200; i++) {
    OK(sameseed_bag_deal(moved_bag, moved, &ours));
    OK(sameseed_bag_deal(bag, twin, &theirs));
    EXPECT(ours == theirs);
    OK(sameseed_weighted_table_sample(moved_table, moved, &ours));
    OK(sameseed_weighted_table_sample(table, twin, &theirs));
    EXPECT(ours == theirs);
  }
  OK(sameseed_discard(moved, 1000));
  OK(sameseed_discard(twin, 1000));
  EXPECT(sameseed_equal(moved, twin) && sameseed_bag_equal(moved_bag, bag));
  free(moved);
  free(moved_bag);
  free(moved_table);
  sameseed_bag_free(bag);
  sameseed_weighted_table_free(table);
}

static void the_cursor_reads_the_same_words(void) {
  sameseed_cursor *cursor = (sameseed_cursor *)rng;
  int calls = 0;
  for (int i = 0; i < 1000; i++) {
    const bool ready = cursor->next < SAMESEED_CURSOR_WORDS;
    calls += !ready;
    EXPECT((ready ? cursor->words[cursor->next++] : sameseed_u32(rng)) == sameseed_u32(twin));
  }
  EXPECT(calls < 100 && sameseed_equal(rng, twin));
}

static void shuffles_do_not_depend_on_the_size_of_an_item(void) {
  enum { LEN = 150 };
  for (size_t size = 1; size <= 33; size++) {
    // Items start at an odd address, as they may in a packed array.
    unsigned char *memory = malloc(LEN * size + 1);
    EXPECT(memory != NULL);
    unsigned char *items = memory + 1;
    for (size_t i = 0; i < LEN; i++) {
      memset(items + i * size, (int)i, size);
    }
    uint64_t order[LEN];
    OK(sameseed_shuffle(rng, items, LEN, size));
    OK(sameseed_sample(twin, LEN, order, LEN));
    for (size_t i = 0; i < LEN; i++) {
      EXPECT(all_are(items + i * size, (unsigned char)order[i], size));
    }
    free(memory);
  }
  EXPECT(sameseed_equal(rng, twin));
}

static void a_path_gives_what_its_keys_give_in_turn(void) {
  const sameseed_derive_key keys[] = {
      {"chunk", 5, 0, 1}, {NULL, 0, (uint64_t)-3, 0}, {NULL, 0, 0, 1}, {NULL, 0, 0, 0}};
  for (size_t i = 0; i < COUNT(keys); i++) {
    sameseed_rng *child = NULL;
    sameseed_rng *at_once = NULL;
    OK(keys[i].is_text ? sameseed_derive_text(twin, keys[i].text, keys[i].text_len, &child)
                       : sameseed_derive(twin, keys[i].integer, &child));
    OK(sameseed_derive_path(rng, keys, i + 1, &at_once));
    EXPECT(sameseed_equal(at_once, child));
    sameseed_free(at_once);
    sameseed_free(twin);
    twin = child;
  }
}

static void a_bad_path_makes_nothing(void) {
  const sameseed_derive_key not_text[] = {{NULL, 0, 1, 0}, {"\xFF", 1, 0, 1}};
  const sameseed_derive_key null_text[] = {{NULL, 0, 1, 0}, {NULL, 2, 0, 1}};
  const sameseed_derive_key mixed[] = {{"a", 1, 0, 0}, {"a", 1, 7, 1}, {NULL, 0, 0, 2}};
  sameseed_rng *made = NULL;
  EXPECT(sameseed_derive_path(rng, not_text, 0, &made) == SAMESEED_INVALID_ARGUMENT);
  EXPECT(sameseed_derive_path(rng, not_text, 2, &made) == SAMESEED_INVALID_ARGUMENT);
  for (size_t i = 0; i < COUNT(mixed); i++) {
    EXPECT(sameseed_derive_path(rng, &mixed[i], 1, &made) == SAMESEED_INVALID_ARGUMENT);
  }
  IS_NULL(sameseed_derive_path(rng, null_text, 2, &made), "key");
  IS_NULL(sameseed_derive_path(rng, NULL, 1, &made), "keys");
  IS_NULL(sameseed_derive_path(rng, not_text, 1, NULL), "out");
  EXPECT(made == NULL);
}

int main(void) {
  void (*const tests[])(void) = {
      published_first_outputs,
      an_unknown_engine_lists_the_known_ones,
      null_handles_and_places,
      functions_with_no_status_abort,
      a_null_array_of_length_0_is_valid,
      a_refusal_touches_nothing,
      short_buffers_tell_what_is_needed,
      a_list_is_the_same_as_an_array,
      a_list_of_records_outlives_its_object,
      options_that_a_caller_lacks_have_their_defaults,
      options_from_before_periods_have_none,
      bad_options_are_refused,
      damaged_state_is_refused,
      each_thread_has_its_own_last_error,
      a_copy_of_a_handles_bytes_is_a_handle,
      the_cursor_reads_the_same_words,
      shuffles_do_not_depend_on_the_size_of_an_item,
      a_path_gives_what_its_keys_give_in_turn,
      a_bad_path_makes_nothing,
  };
  for (size_t i = 0; i < COUNT(tests); i++) {
    OK(sameseed_new("sfc32", 12345, &rng));
    OK(sameseed_clone(rng, &twin));
    tests[i]();
    sameseed_free(rng);
    sameseed_free(twin);
  }
  printf("%zu tests pass\n", COUNT(tests));
  return 0;
}
