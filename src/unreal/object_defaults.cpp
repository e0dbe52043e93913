#include "unreal/object_defaults.h"

#include "unreal/apply_defaults.h"
#include "unreal/apply_redirects.h"
#include "unreal/blueprint_types.h"
#include "unreal/names.h"
#include "unreal/owned_objects.h"

namespace hitcheck {
namespace {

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
