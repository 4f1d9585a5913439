// The types that `math` and `checksum` take in C++. The replay has their values.

#include "throws.hpp"

#include <sameseed.hpp>

#include <array>
#include <list>

using namespace sameseed;

template <class... Items> static bool all_give(std::uint64_t expected, const Items &...lists) {
  return ((checksum(5, lists) == expected) && ...);
}

static void numbers_count_by_value() {
  EXPECT(all_give(checksum(5, 1.0), 1, 1U, 1LL, 1.0F, true, short{1}, std::uint8_t{1}));
  EXPECT(checksum(5, 1ULL << 63) == checksum(5, 0x1p63));
  EXPECT(checksum(5, (1LL << 53) + 1) != checksum(5, 1LL << 53));
  EXPECT(checksum(5, UINT64_MAX) != checksum(5, -1));
  EXPECT(all_give(checksum(5, "1"), std::string("1"), std::string_view("1")));
  EXPECT(checksum(5, "1") != checksum(5, 1));
}

static void a_list_counts_as_its_items() {
  const std::uint64_t expected = checksum(checksum(5, 1), 0);
  const float floats[] = {1, 0};
  EXPECT(checksum(5, {1, 0}) == expected && checksum(5, {0.0, 1.0}) != expected);
  EXPECT(all_give(expected, floats, std::array<double, 2>{1, 0}, std::vector<int>{1, 0},
                  std::vector<std::int64_t>{1, 0}, std::vector<std::uint8_t>{1, 0},
                  std::vector<bool>{true, false}, std::list<unsigned short>{1, 0}));
  EXPECT(all_give(5, std::vector<double>(), std::list<int>()));
  REFUSED("running", checksum(-1, 0));
  REFUSED("running", checksum(1LL << 53, std::list<int>()));
}

static void fills_take_any_collection() {
  std::vector<double> values{2, 3, 10};
  math::fill_pow(values, {3}, values);
  EXPECT(values == std::vector<double>{8, 27, 1000});
  math::fill_hypot(std::list<int>{3, 5, 8}, {4, 12, 15}, values);
  REFUSED("at index 2", math::fill_log({1, 2, 0}, values));
  REFUSED("length", math::fill_sin({1, 2}, values));
  EXPECT(values == std::vector<double>{5, 13, 17});
}

int main() {
  numbers_count_by_value();
  a_list_counts_as_its_items();
  fills_take_any_collection();
  std::puts("3 tests pass");
}
