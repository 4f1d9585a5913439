// Names, on their way into an object and out of it.

#ifndef SAMESEED_NAMES_HPP
#define SAMESEED_NAMES_HPP

#include "handle.hpp"
#include "views.hpp"

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

namespace sameseed {

/// A name and its weight or value, as in {"sword", 7}.
struct Entry {
  template <class T, detail::IfNumber<T> = 0>
  Entry(Text text, T number)
      : name(text.data(), text.size()), weight(static_cast<double>(number)) {}

  std::string name;
  double weight;
};

/// A list in braces, or any map or collection of pairs. Its order does not matter.
class Entries {
public:
  Entries(std::initializer_list<Entry> list) : owned_(list) { point(); }

  template <class Items, class = detail::Item<const Items>> Entries(const Items &items) {
    for (const auto &[name, weight] : detail::standard(items)) {
      owned_.emplace_back(name, weight);
    }
    point();
  }

  Entries(const Entries &) = delete;
  Entries &operator=(const Entries &) = delete;

  const sameseed_entry *data() const { return native_.data(); }
  std::size_t size() const { return native_.size(); }

private:
  void point() {
    native_.reserve(owned_.size());
    for (const Entry &entry : owned_) {
      native_.push_back({entry.name.data(), entry.name.size(), entry.weight});
    }
  }

  std::vector<Entry> owned_;
  std::vector<sameseed_entry> native_;
};

/// One name, a list in braces, or an ordered collection of names.
class Names {
public:
  template <class T, std::enable_if_t<std::is_convertible_v<const T &, Text>, int> = 0>
  Names(const T &name) : one_(native(name)) {}

  Names(std::initializer_list<Text> list) { point(list); }

  template <class Items,
            std::enable_if_t<std::is_convertible_v<detail::Item<const Items>, Text>, bool> = true>
  Names(const Items &items) {
    detail::expect_ordered<const Items>();
    // A view may make each name only as it is read.
    for (const auto &item : detail::standard(items)) {
      const Text name(item);
      owned_.emplace_back(name.data(), name.size());
    }
    point(owned_);
  }

  Names(const Names &) = delete;
  Names &operator=(const Names &) = delete;

  const sameseed_text *data() const { return one_ ? &*one_ : list_.data(); }
  std::size_t size() const { return one_ ? 1 : list_.size(); }

private:
  static sameseed_text native(Text name) { return {name.data(), name.size()}; }

  template <class Texts> void point(const Texts &names) {
    list_.reserve(names.size());
    for (const auto &name : names) {
      list_.push_back(native(name));
    }
  }

  std::optional<sameseed_text> one_;
  std::vector<std::string> owned_;
  std::vector<sameseed_text> list_;
};

namespace detail {

template <class Spell, class Object>
std::string name_of(Spell spell, const Object *object, std::uint64_t index) {
  const auto text = result_of<sameseed_text>(spell, object, index);
  return {text.data, text.len};
}

template <class Spell, class Object>
std::vector<std::string> names_of(Spell spell, const Object *object,
                                  const std::vector<std::uint64_t> &indices) {
  std::vector<std::string> names;
  names.reserve(indices.size());
  for (const std::uint64_t index : indices) {
    names.push_back(name_of(spell, object, index));
  }
  return names;
}

} // namespace detail

} // namespace sameseed

#endif
