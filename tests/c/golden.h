// Reads the golden file and compares results with it, for the C and the C++ replay. The format is
// in tests/golden/README.md.

#ifndef GOLDEN_H
#define GOLDEN_H

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct golden_list {
  char **items;
  size_t count;
} golden_list;

typedef struct golden_step {
  const char *verb;
  // The fields before and after the equals sign.
  golden_list args, values;
} golden_step;

typedef struct golden_text {
  const char *data;
  size_t len;
} golden_text;

static unsigned long golden_line;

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

static inline bool golden_same(const char *a, const char *b) { return strcmp(a, b) == 0; }

static inline char *golden_at(golden_list list, size_t index) {
  if (index >= list.count) {
    golden_fail("too few fields", "");
  }
  return list.items[index];
}

static inline golden_list golden_after(golden_list list, size_t skipped) {
  golden_at(list, skipped - 1);
  const golden_list rest = {list.items + skipped, list.count - skipped};
  return rest;
}

static inline void golden_expect_count(golden_list list, size_t count) {
  if (list.count != count) {
    golden_fail("wrong number of fields", "");
  }
}

static inline uint64_t golden_number(const char *field, int base) {
  char *end = NULL;
  const uint64_t number = strtoull(field, &end, base);
  if (end == field || *end != '\0') {
    golden_fail("not a number: ", field);
  }
  return number;
}

// A negative integer comes back as its two's complement.
static inline uint64_t golden_integer(const char *field) { return golden_number(field, 10); }

static inline double golden_real(const char *field) {
  const uint64_t bits = golden_number(field, 16);
  double real;
  memcpy(&real, &bits, sizeof real);
  return real;
}

static inline uint64_t golden_bits(double real) {
  uint64_t bits;
  memcpy(&bits, &real, sizeof bits);
  return bits;
}

// Decodes text or bytes over the field itself, so call it once for each field.
static inline golden_text golden_decode(char *field) {
  const golden_text text = {field, strlen(field) / 2};
  for (size_t i = 0; i < text.len; i++) {
    const char digits[] = {field[2 * i + 1], field[2 * i + 2], '\0'};
    field[i] = (char)golden_number(digits, 16);
  }
  return text;
}

static inline void golden_expect_value(const char *field, uint64_t bits, bool is_real) {
  if (bits != golden_number(field, is_real ? 16 : 10)) {
    fprintf(stderr, is_real ? "got %016" PRIx64 "\n" : "got %" PRIu64 "\n", bits);
    golden_fail("expected ", field);
  }
}

static inline void golden_expect_text(const char *field, const char *text) {
  if (!golden_same(field, text)) {
    fprintf(stderr, "got %s\n", text);
    golden_fail("expected ", field);
  }
}

// Row k of the table moves a byte past k more bytes. zlib is not at hand on every target.
static uint32_t golden_crc_table[8][256];

static inline void golden_make_crc_table(void) {
  for (uint32_t byte = 0; byte < 256; byte++) {
    uint32_t crc = byte;
    for (int bit = 0; bit < 64; bit++) {
      crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320U : 0);
      golden_crc_table[bit / 8][byte] = crc;
    }
  }
}

// Adds a value's 8 little-endian bytes to a CRC-32, which starts as 0.
static inline uint32_t golden_crc(uint32_t crc, uint64_t bits) {
  const uint32_t low = ~crc ^ (uint32_t)bits;
  const uint32_t high = (uint32_t)(bits >> 32);
  return ~(golden_crc_table[7][low & 255] ^ golden_crc_table[6][low >> 8 & 255] ^
           golden_crc_table[5][low >> 16 & 255] ^ golden_crc_table[4][low >> 24] ^
           golden_crc_table[3][high & 255] ^ golden_crc_table[2][high >> 8 & 255] ^
           golden_crc_table[1][high >> 16 & 255] ^ golden_crc_table[0][high >> 24]);
}

static inline char *golden_read(const char *path, size_t *len) {
  FILE *file = fopen(path, "rb");
  if (file == NULL) {
    golden_fail("cannot open ", path);
  }
  fseek(file, 0, SEEK_END);
  *len = (size_t)ftell(file);
  rewind(file);
  char *text = (char *)golden_allocate(*len, 1);
  if (fread(text, 1, *len, file) != *len) {
    golden_fail("cannot read ", path);
  }
  fclose(file);
  return text;
}

static inline golden_step golden_split(char *line, char **fields) {
  size_t count = 0;
  for (char *field = strtok(line, " "); field != NULL; field = strtok(NULL, " ")) {
    fields[count++] = field;
  }
  golden_step step = {fields[0], {fields + 1, count - 1}, {NULL, 0}};
  for (size_t i = 1; i < count; i++) {
    if (golden_same(fields[i], "=")) {
      step.args.count = i - 1;
      step.values.items = fields + i + 1;
      step.values.count = count - i - 1;
    }
  }
  return step;
}

// Hands each step of the file that the command line names to `replay`.
static inline void golden_replay(int argc, char **argv, void (*replay)(golden_step)) {
  if (argc != 2) {
    golden_fail("usage: replay FILE", "");
  }
  golden_make_crc_table();
  size_t len = 0;
  char *text = golden_read(argv[1], &len);
  char **fields = (char **)golden_allocate(len, sizeof *fields);
  unsigned long steps = 0;
  for (char *line = text; line < text + len;) {
    char *end = line + strcspn(line, "\n");
    *end = '\0';
    golden_line++;
    if (*line != '\0' && *line != '#') {
      replay(golden_split(line, fields));
      steps++;
    }
    line = end + 1;
  }
  if (steps == 0) {
    golden_fail("no steps", "");
  }
  printf("%lu steps match\n", steps);
  free(fields);
  free(text);
}

#endif
