// What the golden file cannot show of `math` and `checksum` in C.

#define _POSIX_C_SOURCE 200809L

#include "expect.h"

#include <sameseed.h>

#include <fenv.h>
#include <float.h>

#define OK(call) EXPECT((call) == SAMESEED_OK)

enum { LEN = 300, TRAPS = FE_DIVBYZERO | FE_INVALID | FE_OVERFLOW };

typedef sameseed_status (*unary)(const double *, size_t, double *, size_t);
typedef sameseed_status (*binary)(const double *, size_t, const double *, size_t, double *, size_t);

static const double sizes[] = {0,   5e-324, DBL_MIN, 1e-200, 1e-9,  0.5,   1,      2,
                               3.5, 709.78, 1e9,     1e154,  1e200, 1e308, DBL_MAX};

static double extreme(size_t index) {
  return index % 2 == 0 ? sizes[index / 2] : -sizes[index / 2];
}

// Vector lanes and single values are compiled apart, and a fill of this length has both.
static void no_argument_in_the_domain_raises_an_exception(void) {
  const unary unaries[] = {sameseed_math_fill_sin,  sameseed_math_fill_cos,
                           sameseed_math_fill_tan,  sameseed_math_fill_asin,
                           sameseed_math_fill_acos, sameseed_math_fill_atan,
                           sameseed_math_fill_exp,  sameseed_math_fill_log};
  const binary binaries[] = {sameseed_math_fill_atan2, sameseed_math_fill_pow,
                             sameseed_math_fill_hypot};
  double out[35];
  int accepted = 0;
  feclearexcept(FE_ALL_EXCEPT);
  for (size_t i = 0; i < 2 * COUNT(sizes); i++) {
    const double x = extreme(i);
    for (size_t f = 0; f < COUNT(unaries); f++) {
      accepted += unaries[f](&x, 1, out, COUNT(out)) == SAMESEED_OK;
    }
    for (size_t j = 0; j < 2 * COUNT(sizes); j++) {
      const double y = extreme(j);
      for (size_t f = 0; f < COUNT(binaries); f++) {
        accepted += binaries[f](&x, 1, &y, 1, out, COUNT(out)) == SAMESEED_OK;
      }
      accepted += sameseed_math_atan2(x, y, out) == SAMESEED_OK;
      accepted += sameseed_math_pow(x, y, out) == SAMESEED_OK;
      accepted += sameseed_math_hypot(x, y, out) == SAMESEED_OK;
    }
  }
  EXPECT(accepted > 4500 && !fetestexcept(TRAPS));
}

static void a_list_may_overlap_the_output(void) {
  for (size_t shift = 0; shift < 3; shift++) {
    double values[LEN + 2], expected[LEN];
    for (size_t i = 0; i < COUNT(values); i++) {
      values[i] = (double)i / 64;
    }
    OK(sameseed_math_fill_pow(values + 1, LEN, values + 2, 1, expected, LEN));
    OK(sameseed_math_fill_pow(values + 1, LEN, values + 2, 1, values + shift, LEN));
    EXPECT(memcmp(values + shift, expected, sizeof expected) == 0);
  }
}

static void every_type_of_number_gives_one_checksum(void) {
  uint64_t expected = 0, sums[5];
  OK(sameseed_checksum(expected, 3, &expected));
  OK(sameseed_checksum_i64(expected, 0, &expected));
  OK(sameseed_checksum_u64(expected, 200, &expected));
  OK(sameseed_checksum_list_f64(0, (const double[]){3, -0.0, 200}, 3, &sums[0]));
  OK(sameseed_checksum_list_f32(0, (const float[]){3, 0, 200}, 3, &sums[1]));
  OK(sameseed_checksum_list_i64(0, (const int64_t[]){3, 0, 200}, 3, &sums[2]));
  OK(sameseed_checksum_list_i32(0, (const int32_t[]){3, 0, 200}, 3, &sums[3]));
  OK(sameseed_checksum_list_u8(0, (const uint8_t[]){3, 0, 200}, 3, &sums[4]));
  for (size_t i = 0; i < COUNT(sums); i++) {
    EXPECT(sums[i] == expected);
  }
  EXPECT(sameseed_checksum_text(0, "\xFF", 1, sums) == SAMESEED_INVALID_ARGUMENT);
  EXPECT(sameseed_checksum_list_u8(0, NULL, 1, sums) == SAMESEED_NULL_POINTER);
  EXPECT(sameseed_checksum(0, 1, NULL) == SAMESEED_NULL_POINTER && sums[0] == expected);
}

int main(void) {
  no_argument_in_the_domain_raises_an_exception();
  a_list_may_overlap_the_output();
  every_type_of_number_gives_one_checksum();
  puts("3 tests pass");
  return 0;
}
