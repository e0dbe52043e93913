#include "unreal/headers/schema.h"

#include <algorithm>

#include "core/numbers.h"
#include "core/text.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

/// Their fields may all be left out. Tags and colours are also written as plain text.
std::vector<StructType> engine_structs() {
  const auto of = [](std::string name, const Type& type, std::string_view fields,
                     bool takes_text = false) {
    StructType result{.name = std::move(name), .takes_text = takes_text};
    for (const std::string_view field : split(fields, ' '))
      result.properties.push_back({.name = std::string(field), .type = type, .optional = true});
    return result;
  };
  const Type real{Type::Kind::real};
  const Type text{Type::Kind::text};
  const Type whole{.kind = Type::Kind::integer, .lowest = INT32_MIN, .highest = INT32_MAX};
  const Type tags{.kind = Type::Kind::list, .arguments = {Type{.name = "FGameplayTag"}}};
  return {of("FGameplayTag", text, "TagName", true),
          of("FGameplayTagContainer", tags, "GameplayTags ParentTags"),
          of("FDataTableRowHandle", text, "DataTable RowName"),
          of("FCurveTableRowHandle", text, "CurveTable RowName"),
          of("FVector", real, "X Y Z"),
          of("FVector2D", real, "X Y"),
          of("FVector4", real, "X Y Z W"),
          of("FRotator", real, "Pitch Yaw Roll"),
          of("FIntPoint", whole, "X Y"),
          of("FIntVector", whole, "X Y Z"),
          of("FLinearColor", real, "R G B A", true),
          of("FFloatInterval", real, "Min Max"),
          of("FInt32Interval", whole, "Min Max")};
}

template <class Declared>
std::map<std::string, Declared> by_name(const std::vector<Declared>& all) {
  std::map<std::string, Declared> result;
  for (const Declared& item : all) result.emplace(item.name, item);
  for (const Declared& item : all) {
    const auto first = result.find(item.name);
    if (first != result.end() && first->second != item) result.erase(first);
  }
  return result;
}

/// `roots` are the engine's types that add no properties of their own. `prefix` counts the letters
/// that C++ puts in front of a name.
std::map<std::string, StructType> with_inherited(const std::vector<StructType>& declared,
                                                 std::initializer_list<std::string_view> roots,
                                                 std::size_t prefix) {
  const std::map<std::string, StructType> own = by_name(declared);
  std::map<std::string, StructType> result = own;
  for (auto& [name, type] : result) {
    std::set<std::string> passed{name};
    for (std::string base = type.base; !base.empty();) {
      type.ancestors.push_back(base.substr(prefix));
      const auto found = passed.insert(base).second ? own.find(base) : own.end();
      if (found == own.end()) {
        const bool is_root = std::ranges::count(roots, base) > 0;
        type.is_row = true;
        type.complete = type.complete && is_root;
        type.takes_text = type.takes_text || !is_root;
        break;
      }
      const StructType& parent = found->second;
      type.properties.insert(type.properties.begin(), parent.properties.begin(),
                             parent.properties.end());
      type.complete = type.complete && parent.complete;
      type.takes_text = type.takes_text || parent.takes_text;
      base = parent.base;
    }
  }
  return result;
}

/// The editor shows a name with its words set apart: `Fire Ball` for `FireBall` or `Fire_Ball`.
bool is_shown_as(const EnumType::Entry& entry, std::string_view text) {
  if (!entry.display_name.empty()) return equal_ignoring_case(entry.display_name, text);
  std::string name = field_key(entry.name);
  std::erase(name, '_');
  return text.find(' ') != std::string_view::npos && name == field_key(text);
}

template <class Declared>
const Declared* look_up(const std::map<std::string, Declared>& all, const std::string& name) {
  const auto found = all.find(name);
  return found == all.end() ? nullptr : &found->second;
}

}  // namespace

const Property* StructType::find(std::string_view property) const {
  const auto found = std::ranges::find_if(
      properties, [&](const Property& own) { return equal_ignoring_case(own.name, property); });
  return found == properties.end() ? nullptr : &*found;
}

const EnumType::Entry* EnumType::find_name(std::string_view text) const {
  const std::string_view wanted = entry_name(text);
  const auto found = std::ranges::find_if(
      entries, [&](const Entry& entry) { return equal_ignoring_case(entry.name, wanted); });
  return found == entries.end() ? nullptr : &*found;
}

const EnumType::Entry* EnumType::find(std::string_view text) const {
  if (const Entry* named = find_name(text)) return named;
  const auto number = parse_integer(trim(text));
  const auto found = std::ranges::find_if(entries, [&](const Entry& entry) {
    return (number && entry.value.value_or(*number) == *number) || is_shown_as(entry, trim(text));
  });
  return found == entries.end() ? nullptr : &*found;
}

std::vector<std::string> EnumType::names() const {
  std::vector<std::string> result;
  std::ranges::transform(entries, std::back_inserter(result), &Entry::name);
  return result;
}

Schema::Schema(Declarations declared)
    : enums_(by_name(declared.enums)), modules_(std::move(declared.modules)) {
  for (const StructType& type : declared.structs)
    names_.push_back(type.name.substr(type.name.empty() ? 0 : 1));
  for (const StructType& type : declared.classes) names_.push_back(type.name);
  for (const EnumType& type : declared.enums) names_.push_back(type.name);
  for (const std::string& name : names_) folded_names_.insert(lower(name));

  std::ranges::move(engine_structs(), std::back_inserter(declared.structs));
  structs_ = with_inherited(declared.structs, {"FTableRowBase"}, 1);
  classes_ = with_inherited(declared.classes, {"AttributeSet", "DataAsset", "PrimaryDataAsset"}, 0);
  for (const auto& [name, type] : structs_) {
    if (!type.is_row) continue;
    for (const Property& property : type.properties) {
      row_structs_by_field_[field_key(property.name)].push_back(&type);
      if (!property.display_name.empty())
        row_structs_by_field_[field_key(property.display_name)].push_back(&type);
    }
  }
  for (const auto& [name, type] : enums_) {
    for (const EnumType::Entry& entry : type.entries)
      enums_by_entry_[lower(entry.name)].push_back(&type);
  }
}

std::span<const StructType* const> Schema::row_structs_with(const std::string& key) const {
  const auto* found = look_up(row_structs_by_field_, key);
  return found == nullptr ? std::span<const StructType* const>() : *found;
}

bool Schema::declares(std::string_view name) const {
  return folded_names_.contains(lower(name));
}

bool Schema::lacks(std::string_view path) const {
  const auto script = script_type_of(path);
  return script && modules_.contains(lower(script->module)) && !declares(script->type);
}

const StructType* Schema::find_reflected(const std::string& name) const {
  const StructType* type = find_struct("F" + name);
  return type != nullptr ? type : look_up(classes_, name);
}

const StructType* Schema::find_struct(const std::string& name) const {
  return look_up(structs_, name);
}

std::vector<const EnumType*> Schema::enums_with(std::string_view entry) const {
  const auto* found = look_up(enums_by_entry_, lower(entry_name(entry)));
  return found == nullptr ? std::vector<const EnumType*>() : *found;
}

const EnumType* Schema::find_enum(const std::string& name) const {
  return look_up(enums_, name);
}

}  // namespace hitcheck
