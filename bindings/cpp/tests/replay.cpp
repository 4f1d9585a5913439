// Replays the golden file through the C++ classes.

#include "generated/dispatch.hpp"

#include <cfloat>

static const char *attempt(void (*step)()) {
  static std::string refusal;
  try {
    step();
    return nullptr;
  } catch (const std::invalid_argument &error) {
    refusal = error.what();
    return refusal.c_str();
  }
}

static const char *attempt_with_value(void (*step)()) {
  const RngValue before(*the<Rng>);
  the<RngValue> = before;
  const char *refusal = attempt(step);
  if (*the<RngValue> != before) {
    the<Rng> = Rng(*the<RngValue>);
  }
  ++golden_value_calls;
  return refusal;
}

static const char *call_step(const char *name) {
  const auto step = steps.find(name);
  if (step == steps.end()) {
    golden_fail("unknown step ", name);
    return nullptr;
  }
  const auto twin = value_steps.find(name);
  if (golden_with_values && twin != value_steps.end() && the<Rng>->engine() == default_engine) {
    return attempt_with_value(twin->second);
  }
  return attempt(step->second);
}

int main(int argc, char **argv) {
#ifdef __FAST_MATH__
  const volatile double smallest_normal = DBL_MIN;
  if (golden_bits(smallest_normal / 2) != 0) {
    golden_fail("-ffast-math did not turn on flush-to-zero, so this run would not test it", "");
  }
  std::printf("with flush-to-zero, ");
#endif
  golden_replay(argc, argv, call_step);
}
