// A draw, as the C tests call it by name.

#ifndef ROW_H
#define ROW_H

#include "golden.h"

#include <sameseed.h>

#define TRY(call)                                                                                  \
  do {                                                                                             \
    const sameseed_status status_ = (call);                                                        \
    if (status_ != SAMESEED_OK) {                                                                  \
      return status_;                                                                              \
    }                                                                                              \
  } while (0)

enum kind { KIND_UINT8, KIND_UINT32, KIND_UINT64, KIND_INT64, KIND_FLOAT, KIND_DOUBLE };

struct row {
  const char *name;
  // Writes `len` results, by one bulk call or by single calls.
  sameseed_status (*draw)(sameseed_rng *rng, golden_list args, void *out, size_t len, bool bulk);
  enum kind kind;
  // How many scalars a result has.
  size_t width;
  size_t parameters;
};

#endif
