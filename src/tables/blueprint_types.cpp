#include "tables/blueprint_types.h"

#include "core/text.h"
#include "tables/default_text.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

Decoded* member_like(Decoded& value, const std::string& key) {
  auto found = std::ranges::find(value.children, key, &Decoded::key);
  if (found == value.children.end() && value.stored != Stored::map)
    found = std::ranges::find(value.children, field_key(key),
                              [](const Decoded& member) { return field_key(member.key); });
  return found == value.children.end() ? nullptr : &*found;
}

/// Puts the value's members in the struct's own order, and gives them its types. What the struct no
/// longer has, the editor drops too.
void arrange_like(Decoded& value, Decoded layout) {
  for (Decoded& member : layout.children) {
    Decoded* own = member_like(value, member.key);
    if (own == nullptr) continue;
    if (own->kind == ValueKind::object && own->stored == Stored::plain && own->text.empty())
      own->text = member.text;
    if (own->kind == ValueKind::string && member.stored == Stored::entry && own->enum_type.empty())
      own->enum_type = member.enum_type;
    own->key = member.key;
    member = *own;
  }
  value.children = std::move(layout.children);
}

void spend_on(const Decoded& value, Allowance& allowance) {
  allowance.spend(value);
  for (const Decoded& child : value.children) spend_on(child, allowance);
}

}  // namespace

BlueprintTypes::BlueprintTypes(const AssetFile& table, Allowance& allowance)
    : table_(table), allowance_(allowance) {
  learn_imports(table.package);
}

void BlueprintTypes::learn_imports(const Package& package) {
  int index = 0;
  for (const PackageObject& object : package.imports()) {
    --index;
    if (object.class_name == "UserDefinedStruct" || object.class_name == "UserDefinedEnum")
      paths_.try_emplace(object.name, package.object_path(index));
  }
}

std::optional<Decoded> BlueprintTypes::load(const std::string& type, std::string_view class_name) {
  std::optional<Decoded> properties;
  const auto file = is_blueprint(type) ? table_.file_of(paths_.at(type)) : std::nullopt;
  if (!file) return properties;
  // An asset that cannot be read counts as missing.
  std::ignore = fault_of({}, [&] {
    const AssetFile asset(*file);
    const PackageObject* object = asset.package.export_of_class(class_name);
    if (object == nullptr) return;
    learn_imports(asset.package);
    Allowance own(asset.bytes.size());
    ByteReader reader = asset.data_of(*object);
    properties = PropertyReader(asset.package, own).object(reader);
  });
  return properties;
}

Decoded BlueprintTypes::default_of(const Decoded& description) {
  const std::string type(object_name(description.text_of("SubCategoryObject")));
  std::string text = description.text_of("DefaultValue");
  if (text.empty()) text = description.text_of("CurrentDefaultValue");
  const std::string container =
      description.text_of("bIsArray") == "true" ? "Array" : description.text_of("ContainerType");
  const std::string category = description.text_of("Category");
  if (category == "byte" && is_none(container) && is_none(text) && is_blueprint(type)) {
    std::ignore = label_of(type, "");
    const std::optional<Decoded>& labels = enums_.at(type);
    if (labels && labels->children.size() == 1) text = labels->children.front().key;
  }
  return read_default(text, {category, type, container}, is_blueprint(type));
}

const std::vector<BlueprintTypes::Member>* BlueprintTypes::members_of(const std::string& type) {
  if (!is_blueprint(type)) return nullptr;
  const auto [entry, is_new] = structs_.try_emplace(type);
  std::optional<std::vector<Member>>& members = entry->second;
  const auto data = is_new ? load(type, "UserDefinedStructEditorData") : std::nullopt;
  const Decoded* descriptions = data ? data->find("VariablesDescriptions") : nullptr;
  if (descriptions != nullptr && descriptions->kind == ValueKind::array) {
    std::vector<Member> found;
    for (const Decoded& description : descriptions->children)
      found.emplace_back(Member{description.text_of("FriendlyName"), default_of(description)})
          .initial.key = description.text_of("VarName");
    members = std::move(found);
  }
  if (members) return &*members;
  missing_.insert(type);
  return nullptr;
}

std::string BlueprintTypes::label_of(const std::string& type, const std::string& entry) {
  if (!is_blueprint(type)) return entry;
  const auto [known, is_new] = enums_.try_emplace(type);
  std::optional<Decoded>& labels = known->second;
  if (const auto data = is_new ? load(type, "UserDefinedEnum") : std::nullopt;
      data && data->find("DisplayNameMap") != nullptr)
    labels = *data->find("DisplayNameMap");
  if (!labels) missing_.insert(type);
  const std::string label = labels ? labels->text_of(entry) : "";
  return label.empty() ? entry : label;
}

void BlueprintTypes::note_members(const Decoded& value) {
  for (const Decoded& child : value.children) {
    note_members(child);
    if (value.kind != ValueKind::object || !is_blueprint(value.text)) continue;
    std::vector<std::string>& seen = seen_members_[value.text];
    if (std::ranges::count(seen, child.key) == 0 && seen.size() < 1000) seen.push_back(child.key);
  }
}

/// A struct, set or map is stored as its difference from the default.
void BlueprintTypes::merge(Decoded& value, const Decoded& initial) {
  if (value.kind != initial.kind ||
      (value.kind != ValueKind::object && value.stored != Stored::set))
    return;
  for (const Decoded& member : initial.children) {
    const bool listed = value.stored == Stored::set &&
                        std::ranges::count(value.children, member.text, &Decoded::text) > 0;
    if (Decoded* own = value.stored == Stored::set ? nullptr : member_like(value, member.key)) {
      if (value.stored != Stored::map) merge(*own, member);
    } else if (!listed) {
      spend_on(value.children.emplace_back(member), allowance_);
    }
  }
}

void BlueprintTypes::fill(Decoded& value, int depth) {
  if (depth > 64) throw BadBytes("a struct contains itself");
  if (value.kind == ValueKind::object && is_blueprint(value.text)) {
    Decoded initial = Decoded::structure(value.text);
    if (const std::vector<Member>* members = members_of(value.text)) {
      for (const Member& member : *members) initial.children.push_back(member.initial);
    } else {
      for (const std::string& key : seen_members_[value.text])
        initial.add(key, Decoded::unknown("a field that is left at its Blueprint default"));
    }
    merge(value, initial);
    arrange_like(value, std::move(initial));
  }
  for (Decoded& child : value.children) fill(child, depth + 1);
}

void BlueprintTypes::rename(Decoded& value) {
  if (value.kind == ValueKind::string && !value.enum_type.empty())
    value.text = label_of(value.enum_type, std::string(entry_name(value.text)));
  const std::vector<Member>* members =
      value.kind == ValueKind::object ? members_of(value.text) : nullptr;
  for (std::size_t i = 0; i < value.children.size(); ++i) {
    Decoded& child = value.children[i];
    if (value.stored == Stored::map) {
      child.key = label_of(value.enum_type, child.key);
    } else {
      child.key = members != nullptr && !(*members)[i].label.empty()
                      ? (*members)[i].label
                      : std::string(authored_name(child.key));
    }
    rename(child);
  }
}

void BlueprintTypes::complete(std::vector<Decoded>& rows) {
  if (paths_.empty()) return;
  for (const Decoded& row : rows) note_members(row);
  for (Decoded& row : rows) {
    fill(row, 0);
    rename(row);
  }
}

}  // namespace hitcheck
