// What the generated dispatch of the C replay is made of.

#ifndef OBJECTS_H
#define OBJECTS_H

#include "golden.h"

#include <sameseed.h>

struct step {
  const char *name;
  sameseed_status (*call)(void);
};

#define TRY(call)                                                                                  \
  do {                                                                                             \
    const sameseed_status status_ = (call);                                                        \
    if (status_ != SAMESEED_OK) {                                                                  \
      return status_;                                                                              \
    }                                                                                              \
  } while (0)

// The current object of a class, and the one before it.
#define SLOT(type, name, free_one)                                                                 \
  static type *the_##name, *previous_##name;                                                       \
  static void keep_##name(type *made) {                                                            \
    free_one(previous_##name);                                                                     \
    previous_##name = the_##name;                                                                  \
    the_##name = made;                                                                             \
  }

// What stands in for the current generator during one of `value_steps`.
static sameseed_rng_value *the_rng_value;

// For a call that only asks how much room is needed.
static inline sameseed_status sized(sameseed_status status) {
  return status == SAMESEED_BUFFER_TOO_SMALL ? SAMESEED_OK : status;
}

static inline sameseed_status
read_choice(sameseed_status (*named)(const char *, size_t, uint64_t *), uint64_t *out) {
  const golden_text name = read_text();
  return named(name.data, name.len, out);
}

static inline sameseed_entry read_entry(void) {
  const golden_text name = read_text();
  const sameseed_entry entry = {name.data, name.len, read_double()};
  return entry;
}

READ_LIST(read_entries, sameseed_entry, read_entry)

static inline sameseed_text read_name(void) {
  const golden_text text = read_text();
  const sameseed_text name = {text.data, text.len};
  return name;
}

READ_LIST(read_name_list, sameseed_text, read_name)

static inline sameseed_text *read_names(size_t *len) {
  if (golden_is_list()) {
    return read_name_list(len);
  }
  sameseed_text *one = golden_room(*len = 1, sizeof *one);
  *one = read_name();
  return one;
}

#define GIVE_NAMES(spell, object, indices, count)                                                  \
  for (size_t i_ = 0; i_ < (count); i_++) {                                                        \
    sameseed_text name_;                                                                           \
    TRY(spell(object, ((const uint64_t *)(indices))[i_], &name_));                                 \
    if (name_.data[name_.len] != '\0') {                                                           \
      golden_fail("a name has no terminator", "");                                                 \
    }                                                                                              \
    give_text(name_.data, name_.len);                                                              \
  }

static inline void give_roll(int64_t total, sameseed_list list) {
  give_int64(&total, 1);
  const sameseed_die *dice = list.items;
  for (size_t i = 0; i < list.len; i++) {
    const int64_t row[] = {dice[i].sides, dice[i].face, dice[i].counted};
    give_int64(row, 3);
  }
}

#endif
