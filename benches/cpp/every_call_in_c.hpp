// The memory that benches/generated/calls_in_c.cpp hands to the C functions.

#ifndef EVERY_CALL_IN_C_HPP
#define EVERY_CALL_IN_C_HPP

#include "every_call.hpp"

#include <sameseed.h>

#include <memory>
#include <stdexcept>

constexpr std::size_t ROOM = 1 << 20;

template <class T> alignas(64) T room[ROOM];

inline void check(int status) {
  if (status != SAMESEED_OK) {
    throw std::runtime_error(sameseed_last_error());
  }
}

template <class Handle> class Owned {
public:
  template <class Make> Owned(void (*free)(Handle *), Make make) : handle(nullptr, free) {
    Handle *made = nullptr;
    check(make(made));
    handle.reset(made);
  }

  operator Handle *() const { return handle.get(); }

private:
  std::unique_ptr<Handle, void (*)(Handle *)> handle;
};

inline Owned<sameseed_rng> generator(const char *engine) {
  return {sameseed_free, [&](auto &made) { return sameseed_new(engine, 1, &made); }};
}

inline sameseed_rng_value value_of(const sameseed_rng *rng) {
  sameseed_rng_value value;
  check(sameseed_rng_value_from_rng(rng, &value));
  return value;
}

template <class Serialize, class Object>
std::vector<uint8_t> saved(Serialize serialize, const Object &object) {
  std::size_t len = 0;
  check(serialize(object, room<uint8_t>, ROOM, &len));
  return {room<uint8_t>, room<uint8_t> + len};
}

inline const sameseed_text *one_name(std::string_view name) {
  static sameseed_text text;
  text = {name.data(), name.size()};
  return &text;
}

struct Entries : std::vector<sameseed_entry> {
  std::vector<std::pair<std::string, double>> owned;

  explicit Entries(std::size_t len) : owned(entries(len)) {
    for (const auto &[name, weight] : owned) {
      push_back({name.data(), name.size(), weight});
    }
  }
};

#endif
