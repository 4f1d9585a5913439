// The list of engines.

#ifndef SAMESEED_ENGINES_HPP
#define SAMESEED_ENGINES_HPP

#include "handle.hpp"

#include <string_view>
#include <vector>

namespace sameseed {

struct EngineInfo {
  /// The name, without parameters.
  std::string_view name;
  /// The parameters that go in brackets after the name, or nothing.
  std::string_view parameters;
  /// A full name that can be used as it is.
  std::string_view example;
  /// The range of Rng::raw, as text for people to read.
  std::string_view range;
  /// The period, as text for people to read.
  std::string_view period;
  /// Whether it is recommended for new projects. The others are for compatibility or teaching.
  bool recommended;
};

/// Every engine. The first is the default.
inline std::vector<EngineInfo> engines() {
  const auto view = [](sameseed_text text) { return std::string_view(text.data, text.len); };
  std::vector<EngineInfo> all;
  for (std::size_t index = 0; index < sameseed_engine_count(); ++index) {
    const auto info = detail::result_of<sameseed_engine_info>(sameseed_describe_engine, index);
    all.push_back({view(info.name), view(info.parameters), view(info.example), view(info.range),
                   view(info.period), info.recommended != 0});
  }
  return all;
}

} // namespace sameseed

#endif
