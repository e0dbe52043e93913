#include "unreal/blueprint_types.h"

#include <algorithm>
#include <utility>

#include "unreal/apply_defaults.h"
#include "unreal/default_text.h"
#include "unreal/names.h"
#include "unreal/package/properties.h"
#include "unreal/package/property_text.h"

namespace hitcheck {

BlueprintTypes::BlueprintTypes(const AssetFile& user, ExpansionBudget& budget)
    : user_(user), budget_(budget) {
  learn_imports(user.package);
}

void BlueprintTypes::learn_imports(const Package& package) {
  int index = 0;
  for (const PackageObject& object : package.imports()) {
    --index;
    if (object.class_name == "UserDefinedStruct" || object.class_name == "UserDefinedEnum")
      paths_.try_emplace(object.name, package.object_path(index));
  }
}

void BlueprintTypes::load(const std::string& type, std::string_view class_name,
                          const std::function<bool(const StructValue&)>& use) {
  const auto file = user_.file_of(paths_.at(type));
  if (!file) return unread_.add(type);
  bool used = false;
  const auto read = [&] {
    const AssetFile asset(user_.loader, *file);
    const PackageObject* object = asset.package.export_of_class(class_name);
    if (object == nullptr) return;
    learn_imports(asset.package);
    ExpansionBudget own(asset.bytes.size());
    ByteReader reader = asset.data_of(*object);
    used = use(PropertyReader(asset.package, own).object(reader));
  };
  const auto fault = fault_of(file->place(), [&] { blame_asset(*file, read); });
  if (!used) unread_.add(type, fault);
}

PropertyValue BlueprintTypes::default_of(const StructValue& description) {
  const std::string type(object_name(member_text(description, "SubCategoryObject")));
  std::string text = member_text(description, "DefaultValue");
  if (text.empty()) text = member_text(description, "CurrentDefaultValue");
  const bool* is_array = description.find_as<bool>("bIsArray");
  const std::string container =
      is_array != nullptr && *is_array ? "Array" : member_text(description, "ContainerType");
  const std::string category = member_text(description, "Category");
  if (category == "byte" && is_none(container) && is_none(text)) {
    const EnumLabels* labels = labels_of(type);
    if (labels != nullptr && labels->size() == 1) text = labels->begin()->first;
  }
  return read_default(text, {category, type, container}, is_blueprint(type));
}

const BlueprintTypes::StructDefinition* BlueprintTypes::definition_of(const std::string& type) {
  if (!is_blueprint(type)) return nullptr;
  const auto [entry, is_new] = structs_.try_emplace(type);
  std::optional<StructDefinition>& definition = entry->second;
  const auto define = [&](const StructValue& editor_data) {
    const PropertyValue* descriptions = editor_data.find("VariablesDescriptions");
    if (descriptions == nullptr) return false;
    const std::vector<PropertyValue>* items = descriptions->items();
    if (items == nullptr || !std::ranges::all_of(*items, &PropertyValue::is<StructValue>))
      throw BadBytes("its list of fields cannot be decoded");
    StructDefinition found;
    for (const PropertyValue& item : *items) {
      const StructValue& description = *item.as<StructValue>();
      found.defaults.add(member_text(description, "VarName"), default_of(description));
      found.labels.push_back(member_text(description, "FriendlyName"));
    }
    definition = std::move(found);
    return true;
  };
  if (is_new) load(type, "UserDefinedStructEditorData", define);
  return definition ? &*definition : nullptr;
}

const BlueprintTypes::EnumLabels* BlueprintTypes::labels_of(const std::string& type) {
  if (!is_blueprint(type)) return nullptr;
  const auto [entry, is_new] = enums_.try_emplace(type);
  std::optional<EnumLabels>& labels = entry->second;
  const auto define = [&](const StructValue& properties) {
    const PropertyValue* names = properties.find("DisplayNameMap");
    if (names == nullptr) return false;
    labels.emplace();
    // Before version 509 a map's tag does not name its types, and entries keep their own names.
    if (const auto* map = names->as<MapValue>()) {
      for (const MapEntry& label : map->entries)
        labels->emplace(key_text(label.key), scalar_text(label.value));
    }
    return true;
  };
  if (is_new) load(type, "UserDefinedEnum", define);
  return labels ? &*labels : nullptr;
}

void BlueprintTypes::note_members(const PropertyValue& value) {
  constexpr std::size_t most_members = 1000;
  const auto* structure = value.as<StructValue>();
  if (structure != nullptr && is_blueprint(structure->type)) {
    std::vector<std::string>& seen = seen_members_[structure->type];
    for (const NamedValue& member : structure->members) {
      if (std::ranges::count(seen, member.name) == 0 && seen.size() < most_members)
        seen.push_back(member.name);
    }
  }
  for_each_child(value, [&](const PropertyValue& child) { note_members(child); });
}

void BlueprintTypes::fill(PropertyValue& value, int depth) {
  if (depth > 64) throw BadBytes("a struct contains itself");
  auto* structure = value.as<StructValue>();
  if (structure != nullptr && is_blueprint(structure->type)) {
    if (const StructDefinition* definition = definition_of(structure->type)) {
      apply_defaults(*structure, definition->defaults, budget_);
    } else {
      StructValue unknown;
      for (const std::string& name : seen_members_[structure->type])
        unknown.add(name, {Undecoded{"a field that is left at its Blueprint default"}});
      apply_defaults(*structure, unknown, budget_);
    }
  }
  for_each_child(value, [&](PropertyValue& child) { fill(child, depth + 1); });
}

void BlueprintTypes::relabel(EnumValue& value) {
  const EnumLabels* labels = labels_of(value.type);
  if (labels == nullptr) return;
  const auto label = labels->find(value.entry);
  if (label != labels->end() && !label->second.empty()) value.entry = label->second;
  value.is_removed =
      label == labels->end() && !labels->empty() && value.entry.starts_with("NewEnumerator");
}

void BlueprintTypes::rename(PropertyValue& value) {
  if (auto* entry = value.as<EnumValue>()) {
    relabel(*entry);
  } else if (auto* map = value.as<MapValue>()) {
    for (MapEntry& pair : map->entries) {
      if (auto* key = pair.key.as<EnumValue>()) relabel(*key);
    }
  } else if (auto* structure = value.as<StructValue>()) {
    // `fill` has put the members in the order of the definition.
    const StructDefinition* definition = definition_of(structure->type);
    for (std::size_t i = 0; i < structure->members.size(); ++i) {
      std::string& name = structure->members[i].name;
      name = definition != nullptr && !definition->labels[i].empty()
                 ? definition->labels[i]
                 : std::string(authored_name(name));
    }
  }
  for_each_child(value, [&](PropertyValue& child) { rename(child); });
}

void BlueprintTypes::complete(std::vector<NamedValue>& values) {
  if (paths_.empty()) return;
  for (const NamedValue& named : values) note_members(named.value);
  for (NamedValue& named : values) {
    fill(named.value, 0);
    rename(named.value);
  }
}

}  // namespace hitcheck
