#include "unreal/object_defaults.h"

#include <algorithm>
#include <array>
#include <set>

#include "unreal/apply_defaults.h"
#include "unreal/apply_redirects.h"
#include "unreal/blueprint_types.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

/// What the engine keeps in an object for its own use, and changes as it compiles or saves.
bool is_bookkeeping(const NamedValue& member) {
  constexpr std::array<std::string_view, 7> names{
      "UberGraphFrame", "NativeClass", "AssetBundleData",      "AttachParent",
      "bCanEverTick",   "DataVersion", "UCSSerializationIndex"};
  const auto* undecoded = member.value.as<Undecoded>();
  return std::ranges::count(names, member.name) > 0 ||
         (undecoded != nullptr && undecoded->what.find("DelegateProperty") != std::string::npos);
}

/// Reads one package's object, with the objects that it owns.
class OwnedObjects {
 public:
  OwnedObjects(const AssetFile& asset, ExpansionBudget& budget)
      : asset_(asset), reader_(asset.property_reader(budget)) {}

  StructValue read(const PackageObject& object, std::string_view class_path) {
    seen_.insert(&object);
    ByteReader bytes = asset_.data_of(object);
    StructValue values = reader_.object(bytes, std::string(object_name(class_path)));
    std::erase_if(values.members, is_bookkeeping);
    for (NamedValue& member : values.members) expand(member.value);
    return values;
  }

  /// The components that a Blueprint adds belong to its class, and not to its defaults.
  void add_components(StructValue& defaults) {
    constexpr std::string_view ending = "_GEN_VARIABLE";
    for (const PackageObject& object : asset_.package.exports()) {
      if (object.name.ends_with(ending))
        defaults.add(object.name.substr(0, object.name.size() - ending.size()), owned(object));
    }
  }

 private:
  PropertyValue owned(const PackageObject& object) {
    const std::string class_path = asset_.package.object_path(object.class_index);
    ++depth_;
    PropertyValue result;
    try {
      StructValue values = read(object, class_path);
      values.add("_class", {ObjectReference{class_path}});
      result = {std::move(values)};
    } catch (const BadBytes&) {
      result = {Undecoded{"an object of class " + object.class_name +
                          " in a form that hitcheck cannot decode"}};
    }
    --depth_;
    return result;
  }

  void expand(PropertyValue& value) {
    constexpr int deepest = 12;
    const auto* reference = value.as<ObjectReference>();
    if (reference == nullptr || reference->index <= 0)
      return for_each_child(value, [&](PropertyValue& child) { expand(child); });
    const PackageObject& object =
        asset_.package.exports()[static_cast<std::size_t>(reference->index) - 1];
    // An object is written out once. Elsewhere its name stands for it, as the package's own path
    // may be unknown.
    value = object.outer == 0 || seen_.contains(&object) || depth_ >= deepest
                ? PropertyValue{NameValue{object.name}}
                : owned(object);
  }

  const AssetFile& asset_;
  PropertyReader reader_;
  std::set<const PackageObject*> seen_;
  int depth_ = 0;
};

/// One generation: what an asset stores, and the class whose defaults lie under that.
struct Generation {
  StructValue values;
  std::string class_path;
};

Generation read_generation(const AssetFile& asset, const DataExport& data,
                           ExpansionBudget& budget) {
  asset.package.require_uncooked(asset.file);
  Generation generation;
  blame_asset(asset.file, [&] {
    const bool is_class = data.kind == DataKind::blueprint;
    generation.class_path =
        asset.package.object_path(is_class ? data.object->parent_index : data.object->class_index);
    OwnedObjects objects(asset, budget);
    generation.values = objects.read(
        is_class ? *asset.package.top_export("Default__" + data.object->name) : *data.object,
        generation.class_path);
    if (is_class) objects.add_components(generation.values);
  });
  return generation;
}

/// Lays `values` over each Blueprint ancestor in turn, and gives the first class that is none or
/// cannot be read.
std::string inherit(StructValue& values, std::string class_path, const AssetFile& child,
                    BlueprintTypes& types, UnreadAssets& unread) {
  constexpr int most_generations = 32;
  for (int count = 0; count < most_generations && class_path.starts_with('/') &&
                      !class_path.starts_with("/Engine/") &&
                      !script_type_of(child.project->redirects().path(class_path));
       ++count) {
    const auto file = child.file_of(class_path);
    std::optional<Generation> parent;
    const auto fault = fault_of({}, [&] {
      if (!file) return;
      const AssetFile asset(child.loader, *file);
      const auto data = asset.data_export();
      if (!data || data->kind != DataKind::blueprint) return;
      ExpansionBudget budget(asset.bytes.size());
      parent = read_generation(asset, *data, budget);
      blame_asset(*file, [&] {
        types.learn_imports(asset.package);
        add_left_out_members(values, parent->values, budget);
      });
    });
    if (fault || !parent) {
      unread.add(std::string(object_name(class_path)), fault);
      break;
    }
    class_path = parent->class_path;
  }
  return class_path;
}

}  // namespace

DataRows read_object_defaults(const AssetFile& asset, const DataExport& data) {
  ExpansionBudget budget(asset.bytes.size());
  Generation own = read_generation(asset, data, budget);
  DataRows result{.type_path = own.class_path,
                  .type = std::string(object_name(own.class_path)),
                  .own_members = own.values.members.size()};
  blame_asset(asset.file, [&] {
    BlueprintTypes types(asset, budget);
    own.values.type = object_name(inherit(own.values, own.class_path, asset, types, result.unread));
    result.rows.push_back({std::string(object_name(data.object->name)), {std::move(own.values)}});
    apply_redirects(result.rows.front().value, *asset.project);
    types.complete(result.rows);
    result.unread.add_all(types.unread());
  });
  return result;
}

}  // namespace hitcheck
