// Reads the arguments of a step of the golden file, in order.

#ifndef FIELDS_H
#define FIELDS_H

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct golden_fields {
  const char **next, **end;
} golden_fields;

// It also ends with a zero byte.
typedef struct golden_text {
  const char *data;
  size_t len;
} golden_text;

static unsigned long golden_line;
static golden_fields golden_args;

static inline void golden_fail(const char *why, const char *detail) {
  fprintf(stderr, "golden file, line %lu: %s%s\n", golden_line, why, detail);
  exit(EXIT_FAILURE);
}

static inline void *golden_allocate(size_t count, size_t size) {
  void *memory = calloc(count + 1, size);
  if (memory == NULL) {
    golden_fail("out of memory", "");
  }
  return memory;
}

static struct golden_room {
  struct golden_room *older;
  void *memory;
} *golden_rooms;

// Zeroed memory that lasts until the end of the step.
static inline void *golden_room(size_t count, size_t size) {
  struct golden_room *room = (struct golden_room *)golden_allocate(0, sizeof *room);
  room->older = golden_rooms;
  room->memory = golden_allocate(count, size);
  golden_rooms = room;
  return room->memory;
}

static inline void golden_free_rooms(void) {
  while (golden_rooms != NULL) {
    struct golden_room *room = golden_rooms;
    golden_rooms = room->older;
    free(room->memory);
    free(room);
  }
}

static inline bool golden_same(const char *a, const char *b) { return strcmp(a, b) == 0; }

static inline const char *golden_next(golden_fields *fields) {
  if (fields->next == fields->end) {
    golden_fail("too few fields", "");
  }
  return *fields->next++;
}

static inline bool golden_skip(golden_fields *fields, const char *field) {
  const bool found = fields->next < fields->end && golden_same(*fields->next, field);
  fields->next += found;
  return found;
}

// A double's bits, or an integer's two's complement.
static inline uint64_t golden_number(const char *field) {
  char *end = NULL;
  const uint64_t number = strtoull(field, &end, 0);
  if (end == field || *end != '\0') {
    golden_fail("not a number: ", field);
  }
  return number;
}

static inline double golden_real(uint64_t bits) {
  double real;
  memcpy(&real, &bits, sizeof real);
  return real;
}

static inline uint64_t golden_bits(double real) {
  uint64_t bits;
  memcpy(&bits, &real, sizeof bits);
  return bits;
}

static inline golden_text golden_decode(const char *field) {
  char *data = (char *)golden_room(strlen(field), 1);
  golden_text text = {data, 0};
  for (const char *at = field + 1; *at != '"'; at++) {
    if (*at == '%') {
      const char digits[] = {'0', 'x', at[1], at[2], '\0'};
      data[text.len++] = (char)golden_number(digits);
      at += 2;
    } else {
      data[text.len++] = *at;
    }
  }
  return text;
}

static inline golden_text read_text(void) { return golden_decode(golden_next(&golden_args)); }
static inline uint64_t read_uint64(void) { return golden_number(golden_next(&golden_args)); }
static inline int64_t read_int64(void) { return (int64_t)read_uint64(); }
static inline int32_t read_int32(void) { return (int32_t)read_int64(); }
static inline uint32_t read_uint32(void) { return (uint32_t)read_uint64(); }
static inline size_t read_size(void) { return (size_t)read_uint64(); }
static inline double read_double(void) { return golden_real(read_uint64()); }
static inline float read_float(void) { return (float)read_double(); }

#define READ_LIST(name, type, read)                                                                \
  static inline type *name(size_t *len) {                                                          \
    type *items = (type *)golden_room((size_t)(golden_args.end - golden_args.next), sizeof(type)); \
    golden_skip(&golden_args, "[");                                                                \
    for (*len = 0; !golden_skip(&golden_args, "]"); ++*len) {                                      \
      items[*len] = read();                                                                        \
    }                                                                                              \
    return items;                                                                                  \
  }

READ_LIST(read_uint64s, uint64_t, read_uint64)
READ_LIST(read_int64s, int64_t, read_int64)
READ_LIST(read_doubles, double, read_double)

static inline bool golden_is_list(void) {
  return golden_args.next < golden_args.end && golden_same(*golden_args.next, "[");
}

// The name of the next option, whose value follows, or null after the last.
static inline const char *read_option(void) {
  golden_skip(&golden_args, "{");
  return golden_skip(&golden_args, "}") ? NULL : golden_next(&golden_args);
}

#endif
