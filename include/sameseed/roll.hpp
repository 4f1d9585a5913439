// A roll, die by die.

#ifndef SAMESEED_ROLL_HPP
#define SAMESEED_ROLL_HPP

#include "handle.hpp"

#include <cstdint>
#include <vector>

namespace sameseed {

/// A face that came up.
struct Die {
  /// Its number of sides, or 0 for a Fudge die.
  std::uint32_t sides;
  std::int32_t face;
  /// False if it was rerolled or dropped, or if the dice count successes and it is not one.
  bool counted;
};

/// A total, and each face that came up, in order.
struct Roll {
  std::int64_t total;
  std::vector<Die> dice;
};

namespace detail {

template <class Function, class... Arguments>
Roll roll_of(Function function, Arguments... arguments) {
  Roll roll{};
  for (const sameseed_die &die : list_of<sameseed_die>(function, arguments..., &roll.total)) {
    roll.dice.push_back({die.sides, die.face, die.counted != 0});
  }
  return roll;
}

} // namespace detail

} // namespace sameseed

#endif
