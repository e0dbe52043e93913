// Strict reading of the JSON that users write for us: scenarios, profiles and configuration.
// Every accessor either gives a checked value or throws an InputError that points at the text.
#pragma once

#include <array>
#include <initializer_list>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "core/document.h"
#include "core/loader.h"
#include "core/named.h"
#include "core/version.h"

namespace hitcheck {

/// The numbers that a setting may take.
struct Bounds {
  /// 10,000 km in centimetres. Doubles still resolve 0.001 cm here, and squares do not overflow.
  static constexpr double largest = 1e9;

  double low = -largest;
  double high = largest;
  bool above_low = false;  ///< `low` itself is not allowed.
};
inline constexpr Bounds positive{.low = 0, .above_low = true};
inline constexpr Bounds not_negative{.low = 0};
inline constexpr Bounds zero_to_one{.low = 0, .high = 1};

inline constexpr std::array<Named<Severity>, 3> severity_names{
    {{"error", Severity::error}, {"warning", Severity::warning}, {"note", Severity::note}}};

class Setting {
 public:
  using Keys = std::vector<std::string_view>;

  static Setting load(const Loader& loader, const FileRef& file);
  static Setting parse(const SourcePtr& source);

  /// This setting with `top` laid over it. Objects merge by key and other values replace, except
  /// that an object laid over an array changes the items that its keys give by index or `name`,
  /// and that a null takes its key away.
  [[nodiscard]] Setting overlaid(const Setting& top) const;

  [[nodiscard]] ValueKind kind() const { return layers_.front().value.kind(); }
  [[nodiscard]] std::string key() const { return std::string(value().key()); }
  [[nodiscard]] Place place() const;
  /// Of a byte of this text, however it is escaped in the file.
  [[nodiscard]] Place place_in_text(std::size_t offset) const;
  [[noreturn]] void fail(std::string message, std::string hint) const;

  // Objects.

  /// Refuses other keys, naming the nearest of these, and repeated keys.
  void allow(const Keys& keys) const;
  [[nodiscard]] std::optional<Setting> find(std::string_view key) const;
  [[nodiscard]] Setting at(std::string_view key) const;
  /// An optional object, which is empty if it is left out.
  [[nodiscard]] Setting section(std::string_view key) const;
  [[nodiscard]] std::vector<Setting> members() const;
  /// The member of the only one of `keys` that the object has.
  [[nodiscard]] Setting one_of(const Keys& keys) const;

  // Arrays.

  [[nodiscard]] std::vector<Setting> items(std::size_t at_least = 0) const;
  /// The items of an array, or else this value alone.
  [[nodiscard]] std::vector<Setting> one_or_more() const;
  /// The items of an optional member.
  [[nodiscard]] std::vector<Setting> items_of(std::string_view key) const;
  /// `form` shows what is expected, such as `[x, y, z]`.
  [[nodiscard]] std::vector<double> numbers(std::size_t count, std::string_view form,
                                            Bounds bounds = {}) const;

  // Scalars.

  [[nodiscard]] double number(Bounds bounds = {}) const;
  [[nodiscard]] int integer(Bounds bounds = {}) const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] std::string text() const;
  [[nodiscard]] int integer_or(std::string_view key, int fallback, Bounds bounds = {}) const;
  [[nodiscard]] bool boolean_or(std::string_view key, bool fallback) const;
  [[nodiscard]] std::string text_or(std::string_view key, std::string_view fallback) const;

  /// The position of this text among `names`. `what` names the kind of thing, for the error.
  [[nodiscard]] std::size_t index_in(std::span<const std::string> names,
                                     std::string_view what) const;

  /// The entry of `choices` whose `name` is this text.
  template <class Range>
  [[nodiscard]] const auto& choice(const Range& choices, std::string_view what) const {
    std::vector<std::string> names;
    names.reserve(std::size(choices));
    for (const auto& entry : choices) names.emplace_back(entry.name);
    return choices[index_in(names, what)];
  }

  /// The existing file that this text names, relative to the file that it is written in.
  [[nodiscard]] FileRef file() const;
  [[nodiscard]] const FileRef& written_in() const { return value().document().source().file(); }

  [[nodiscard]] nlohmann::ordered_json to_json() const;

 private:
  struct Layer {
    std::shared_ptr<const Document> document;
    Value value;
  };

  [[nodiscard]] Value value() const { return layers_.back().value; }
  [[nodiscard]] std::string subject() const;
  void require(ValueKind kind, std::string_view what) const;
  void lay(const Layer& layer);

  std::vector<Layer> layers_;  // Lowest first; those above the first are objects.
  std::string path_;
};

/// The `name` of each entry in a table of choices.
template <class Range>
Setting::Keys names_of(const Range& entries) {
  Setting::Keys names;
  names.reserve(std::size(entries));
  for (const auto& entry : entries) names.push_back(entry.name);
  return names;
}

/// Reads the names of the items in a list, and refuses an empty or repeated one.
class UniqueNames {
 public:
  std::string read(const Setting& setting);

 private:
  std::set<std::string> taken_;
};

/// The `version` of a file; 1 if it gives none. Refuses one above `newest`. Call this first, since
/// a newer file may have keys that are unknown here.
int check_version(const Setting& file, int newest = format_version);

}  // namespace hitcheck
