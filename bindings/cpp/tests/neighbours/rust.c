// Uses sameseed and another Rust library. It needs no system headers, so it compiles for any
// target.

int sameseed_new(const char *engine, unsigned long long seed, void **out);
unsigned sameseed_u32(void *rng);
_Bool other_catches_a_panic(void);

int main(void) {
  void *rng = 0;
  int draws = sameseed_new("sfc32", 12345, &rng) == 0 && sameseed_u32(rng) == 235160590;
  // An error is kept in thread-local storage, which both libraries set up.
  int refuses = sameseed_new("no such engine", 1, &rng) != 0;
  return draws && refuses && other_catches_a_panic() ? 0 : 1;
}
