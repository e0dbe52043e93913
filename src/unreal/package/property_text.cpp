#include "unreal/package/property_text.h"

#include <chrono>
#include <cstdlib>
#include <type_traits>

#include <fmt/core.h>

namespace hitcheck {
namespace {

constexpr std::int64_t ticks_per_second = 10'000'000;
constexpr std::int64_t seconds_per_day = 86'400;

struct ScalarText {
  std::string operator()(const std::string& text) const { return text; }
  std::string operator()(const NameValue& name) const { return name.text; }
  std::string operator()(const EnumValue& value) const { return value.entry; }
  std::string operator()(const ObjectReference& reference) const { return reference.path; }
  std::string operator()(const SoftReference& reference) const { return reference.path; }

  std::string operator()(const TextValue& text) const {
    return text.string_table.empty()
               ? text.source
               : fmt::format(R"(LOCTABLE("{}", "{}"))", text.string_table, text.key);
  }

  std::string operator()(const Guid& guid) const {
    const auto& [a, b, c, d] = guid.words;
    return fmt::format("{:08X}{:08X}{:08X}{:08X}", a, b, c, d);
  }

  std::string operator()(const DateTime& time) const {
    constexpr std::int64_t days_before_1970 = 719'162;
    const std::int64_t seconds = time.ticks / ticks_per_second;
    const std::chrono::year_month_day date{
        std::chrono::sys_days(std::chrono::days(seconds / seconds_per_day - days_before_1970))};
    return fmt::format("{:04}.{:02}.{:02}-{:02}.{:02}.{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                       seconds / 3600 % 24, seconds / 60 % 60, seconds % 60);
  }

  std::string operator()(const Timespan& span) const {
    const std::int64_t seconds = std::abs(span.ticks / ticks_per_second);
    return fmt::format("{}{:08}.{:02}:{:02}:{:02}.{:09}", span.ticks < 0 ? '-' : '+',
                       seconds / seconds_per_day, seconds / 3600 % 24, seconds / 60 % 60,
                       seconds % 60, 100 * std::abs(span.ticks % ticks_per_second));
  }

  template <class Other>
  std::string operator()([[maybe_unused]] const Other& value) const {
    if constexpr (std::is_arithmetic_v<Other>) return fmt::format("{}", value);
    return {};
  }
};

}  // namespace

std::string scalar_text(const PropertyValue& value) {
  return std::visit(ScalarText(), value.held);
}

std::string member_text(const StructValue& owner, std::string_view name) {
  const PropertyValue* member = owner.find(name);
  return member == nullptr ? "" : scalar_text(*member);
}

std::string key_text(const PropertyValue& key) {
  const auto* structure = key.as<StructValue>();
  if (structure == nullptr) return scalar_text(key);
  std::string text;
  for (const auto& [name, value] : structure->members) {
    const bool quoted = value.is<std::string, NameValue, TextValue, ObjectReference, SoftReference,
                                 Guid, DateTime, Timespan>();
    text += fmt::format("{0}{1}={2}{3}{2}", text.empty() ? "" : ",", name, quoted ? "\"" : "",
                        key_text(value));
  }
  return fmt::format("({})", text);
}

}  // namespace hitcheck
