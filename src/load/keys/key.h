// Each key of a scenario, profile or montage is declared once, as a member of an ObjectKeys: its
// name, type, unit, range, default and a line of help. Reading goes through that declaration, so
// that the schema and the manual cannot differ from the reader.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "load/keys/value_form.h"

namespace hitcheck {

/// A form, and how to read a value of it. load/keys/takes.h makes these.
template <class Value>
struct KeyType {
  ValueForm form;
  std::function<Value(const Setting&)> read;      ///< Throws InputError.
  std::function<std::string(const Value&)> show;  ///< As JSON. Only types with defaults need it.
};

/// For a key with no fixed default.
struct Presence {
  bool is_required = false;
  std::string_view otherwise;  ///< In words, what holds if it is left out.
};
inline constexpr Presence required{.is_required = true};
inline constexpr Presence omissible;
constexpr Presence by_default(std::string_view words) {
  return {.otherwise = words};
}

/// All of a declaration but the reading.
class KeyInfo {
 public:
  KeyInfo(ObjectKeys* owner, std::string_view key, ValueForm value, Presence given,
          std::string_view meaning, Words tags);
  KeyInfo(const KeyInfo&) = delete;
  KeyInfo& operator=(const KeyInfo&) = delete;
  ~KeyInfo();

  /// The value as it is written, for its place. Throws InputError if `owner` lacks it.
  [[nodiscard]] Setting at(const Setting& owner) const { return owner.at(name); }
  [[nodiscard]] std::optional<Setting> in(const Setting& owner) const { return owner.find(name); }
  [[nodiscard]] bool applies_to(std::string_view tag) const;

  std::string_view name;
  ValueForm form;
  Presence presence;
  std::string default_json;  ///< Empty without a fixed default.
  std::string_view help;
  Words only_for;  ///< The values of the object's tag with which it may be given. Empty for all.
};

template <class Value>
class Key : public KeyInfo {
 public:
  Key(ObjectKeys* owner, std::string_view key, KeyType<Value> type, Presence given,
      std::string_view meaning, Words tags = {})
      : KeyInfo(owner, key, std::move(type.form), given, meaning, std::move(tags)),
        read_(std::move(type.read)) {}
  Key(ObjectKeys* owner, std::string_view key, const KeyType<Value>& type, const Value& fallback,
      std::string_view meaning, Words tags = {})
      : Key(owner, key, type, omissible, meaning, std::move(tags)) {
    default_ = fallback;
    default_json = type.show(fallback);
  }

  /// Its value in `owner`, or its default. Throws InputError if it is wrong, or there is neither.
  [[nodiscard]] Value of(const Setting& owner) const {
    return default_ ? value_or(owner, *default_) : read_(at(owner));
  }
  /// Only if `owner` gives it.
  [[nodiscard]] std::optional<Value> find(const Setting& owner) const {
    const auto given = in(owner);
    return given ? std::optional<Value>(std::in_place, read_(*given)) : std::nullopt;
  }
  [[nodiscard]] Value value_or(const Setting& owner, const Value& fallback = {}) const {
    const auto given = in(owner);
    return given ? read_(*given) : fallback;
  }
  /// For an object all of whose keys are optional. It is empty if it is left out.
  [[nodiscard]] Value section(const Setting& owner) const { return read_(owner.section(name)); }

 private:
  std::function<Value(const Setting&)> read_;
  std::optional<Value> default_;
};

using KeyList = std::vector<const KeyInfo*>;

/// The keys of one sort of object. Each member of a derived struct adds itself.
class ObjectKeys {
 public:
  /// The object also has the keys of each of `shared`.
  explicit ObjectKeys(std::string_view name, std::vector<const ObjectKeys*> shared = {});
  ObjectKeys(const ObjectKeys&) = delete;
  ObjectKeys& operator=(const ObjectKeys&) = delete;
  ~ObjectKeys();

  /// Refuses an unknown or repeated key, and one that is not for the object's tag.
  void check(const Setting& object) const;
  /// The same for a tag that is written elsewhere.
  void check(const Setting& object, std::string_view tag) const;

  [[nodiscard]] std::string_view title() const { return title_; }
  [[nodiscard]] const std::vector<const ObjectKeys*>& groups() const { return groups_; }
  [[nodiscard]] const KeyList& own() const { return own_; }
  /// With those of its groups first.
  [[nodiscard]] const KeyList& all() const { return all_; }

  const KeyInfo* tag_key = nullptr;  ///< The key whose word decides which others apply, if any.
  KeyList exactly_one;               ///< Of these, an object must have one and only one.
  std::vector<std::pair<const KeyInfo*, const KeyInfo*>> needs;  ///< The first needs the second.

 private:
  friend class KeyInfo;

  std::string_view title_;
  std::vector<const ObjectKeys*> groups_;
  KeyList own_;
  KeyList all_;
  Setting::Keys names_;
};

Setting::Keys key_names(const KeyList& keys);

/// The only one of `keys` that the object has. Throws InputError if it has none or several.
const KeyInfo& one_of(const Setting& object, const KeyList& keys);

/// Throws InputError if the object has several of `keys`.
void at_most_one_of(const Setting& object, const KeyList& keys);

/// The one instance of a struct of keys.
template <class Declared>
const Declared& keys() {
  static const Declared declared;
  return declared;
}

}  // namespace hitcheck
