#include "unreal/data_kind.h"

#include <algorithm>
#include <array>

#include "unreal/names.h"

namespace hitcheck {
namespace {

/// The engine's own data assets describe input, AI and animation, and hold no numbers of a game.
bool is_engine_module(std::string_view module) {
  constexpr std::array<std::string_view, 10> modules{
      "Engine",     "AIModule",        "EnhancedInput", "CommonUI",           "CommonInput",
      "PoseSearch", "StateTreeModule", "GameFeatures",  "SmartObjectsModule", "Paper2D"};
  return std::ranges::count(modules, module) > 0;
}

bool is_data_asset(const Package& package, const PackageObject& object,
                   const UnrealProject& project) {
  if (object.class_index >= 0) return false;
  const std::string path = package.object_path(object.class_index);
  const auto script = script_type_of(path);
  // Of a Blueprint class, or one of the project's own, nothing but data is kept as an asset.
  if (!script) return path.ends_with("_C") || object.class_name.ends_with("DataAsset");
  if (is_engine_module(script->module)) return object.class_name == "DataAsset";
  return package.has_name("NativeClass") || object.class_name.ends_with("DataAsset") ||
         project.schema().declares(script->type) || project.schema().lacks(path);
}

bool has_defaults(const Package& package, const PackageObject& generated) {
  if (generated.class_name != "BlueprintGeneratedClass") return false;
  const std::string parent = package.object_path(generated.parent_index);
  return !parent.ends_with(".Interface") && !parent.ends_with(".BlueprintFunctionLibrary") &&
         package.top_export("Default__" + generated.name) != nullptr;
}

}  // namespace

std::string_view name_of(DataKind kind) {
  constexpr std::array<std::string_view, 4> names{"data_table", "curve_table", "data_asset",
                                                  "blueprint"};
  return names[static_cast<std::size_t>(kind)];
}

std::optional<DataExport> find_data_export(const Package& package, std::string_view name,
                                           const UnrealProject& project) {
  const PackageObject* main = package.top_export(name);
  for (const PackageObject& object : package.exports()) {
    if (object.outer != 0) continue;
    if (object.class_name == "DataTable" ||
        (object.class_name.ends_with("DataTable") && package.has_name("RowStruct")))
      return DataExport{DataKind::data_table, &object};
    if (object.class_name == "CurveTable" || object.class_name == "CompositeCurveTable")
      return DataExport{DataKind::curve_table, &object};
    if (has_defaults(package, object)) return DataExport{DataKind::blueprint, &object};
    // A copy under a temporary name has no export of that name.
    if (main == nullptr && object.class_name != "MetaData") main = &object;
  }
  if (main != nullptr && is_data_asset(package, *main, project))
    return DataExport{DataKind::data_asset, main};
  return std::nullopt;
}

}  // namespace hitcheck
