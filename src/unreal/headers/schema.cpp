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
          of("FGameplayTagContainer", tags, "GameplayTags ParentTags", true),
          of("FDataTableRowHandle", text, "DataTable RowName"),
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

template <class Declared>
const Declared* look_up(const std::map<std::string, Declared>& all, const std::string& name) {
  const auto found = all.find(name);
  return found == all.end() ? nullptr : &found->second;
}

}  // namespace

const EnumType::Entry* EnumType::find(std::string_view text) const {
  const std::string_view wanted = entry_name(text);
  for (const Entry& entry : entries) {
    if (equal_ignoring_case(entry.name, wanted)) return &entry;
  }
  // The editor shows a name without its prefix and with its words set apart.
  const auto plain = [](std::string_view spelling) {
    std::string key = field_key(spelling);
    std::erase(key, '_');
    return key;
  };
  const auto number = parse_integer(wanted);
  for (const Entry& entry : entries) {
    if (number ? entry.value.value_or(*number) == *number
               : plain(entry.name) == plain(wanted) ||
                     (!entry.display_name.empty() &&
                      field_key(entry.display_name) == field_key(text))) {
      return &entry;
    }
  }
  return nullptr;
}

Schema::Schema(Declarations declared) : enums_(by_name(declared.enums)) {
  std::ranges::move(engine_structs(), std::back_inserter(declared.structs));
  const std::map<std::string, StructType> own = by_name(declared.structs);
  for (auto [name, type] : own) {
    std::set<std::string> passed{name};
    for (std::string base = type.base; !base.empty();) {
      const StructType* parent = passed.insert(base).second ? look_up(own, base) : nullptr;
      if (parent == nullptr) {
        type.is_row = true;
        type.complete = type.complete && base == "FTableRowBase";
        type.takes_text = type.takes_text || base != "FTableRowBase";
        break;
      }
      type.properties.insert(type.properties.begin(), parent->properties.begin(),
                             parent->properties.end());
      type.complete = type.complete && parent->complete;
      type.takes_text = type.takes_text || parent->takes_text;
      base = parent->base;
    }
    structs_.emplace(name, std::move(type));
  }
}

const StructType* Schema::find_struct(const std::string& name) const {
  return look_up(structs_, name);
}

std::vector<const EnumType*> Schema::enums_with(std::string_view entry) const {
  std::vector<const EnumType*> found;
  for (const auto& [name, type] : enums_) {
    if (type.find(entry) != nullptr) found.push_back(&type);
  }
  return found;
}

const EnumType* Schema::find_enum(const std::string& name) const {
  return look_up(enums_, name);
}

}  // namespace hitcheck
