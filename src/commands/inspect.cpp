#include <algorithm>

#include <fmt/core.h>

#include "commands/answer.h"
#include "commands/inspect_animation.h"
#include "commands/inspect_map.h"
#include "commands/inspect_model.h"
#include "commands/inspect_parts.h"
#include "core/json.h"
#include "core/text.h"
#include "core/version.h"
#include "core/wording.h"
#include "lint/linter.h"
#include "lint/sources/table_set.h"
#include "load/animation/socket_tracks.h"
#include "report/grouped_findings.h"
#include "tables/typed_rows.h"
#include "unreal/animation/animation_asset.h"
#include "unreal/animation/mesh_asset.h"
#include "unreal/asset_file.h"

namespace hitcheck {
namespace {

std::string contents_text(const Table& table, const std::string& type) {
  constexpr std::string_view rest =
      "What is not listed has its C++ default, which no asset stores.";
  if (table.kind == DataKind::data_asset)
    return fmt::format("a data asset of class {}. {}", type, rest);
  if (table.kind == DataKind::blueprint)
    return fmt::format("the defaults of a Blueprint of {}. {}", type, rest);
  if (table.kind == DataKind::curve_table)
    return counted(table.rows().size(), "curve") + ", by time";
  return counted(table.rows().size(), "row") + (type.empty() ? "" : " of " + type);
}

Answer inspect_table(const Loader& loader, const FileRef& file, const LintOptions& options) {
  linting::Config config = linting::load_config(loader, options, {&file, 1});
  config.excluded.clear();
  const linting::TableSet set(loader, {&file, 1}, config, 1);
  const linting::LintedTable& entry =
      *std::ranges::find(set.tables, file.path, [](const auto& table) { return table.file.path; });
  if (!entry.table) throw InputError(entry.findings.front());
  const Table& table = *entry.table;
  const std::string name = entry.struct_name();
  Json rows = typed_rows(table, &entry.project->schema(),
                         table.is_object() ? nullptr : entry.row_struct.type);
  std::string text =
      printable(fmt::format("{}: {}", file.shown(), contents_text(table, name))) + "\n";
  for (const auto& [row, fields] : rows.items()) {
    text += fmt::format("\n{}\n", printable(row));
    for (const auto& [field, value] : fields.items())
      text += fmt::format("  {}: {}\n", printable(field), printable(one_line(value)));
  }
  Json json = Json::object(
      {{"version", format_version}, {"kind", "table"}, {"struct", text_or_null(name)}});
  add_member(json, "data", name_of(table.kind));
  add_member(json, "rows", std::move(rows));
  std::vector<Finding> findings = table.findings();
  std::ranges::move(linting::import_findings(entry), std::back_inserter(findings));
  return {std::move(json), std::move(text), grouped(findings)};
}

}  // namespace

Answer inspect(const InspectOptions& options) {
  const FileRef file = FileRef::from_argument(options.table.paths.front(), options.table.root);
  if (is_folder(file.path))
    throw InputError(rules::bad_argument, file.place(), "this is a folder", "Name one file in it.");
  const Loader loader;
  if (file.extension() == ".umap") return inspect_map(loader, file);
  if (has_scene_extension(file) || holds_socket_tracks(loader, file))
    return inspect_model(loader, file, options);
  // A table that cannot be read has its own messages.
  std::string type;
  if (file.extension() == ".uasset") fault_of({}, [&] { type = class_of_asset(loader, file); });
  if (is_animation_class(type)) return inspect_animation(loader, file, options);
  if (!options.sockets.empty())
    throw InputError(rules::bad_argument, file.place(), "--socket needs an animation",
                     "Name a montage, a sequence or a clip's file.");
  if (is_mesh_class(type)) return inspect_mesh(loader, file);
  if (type == "PhysicsAsset") return inspect_physics_asset(loader, file);
  Answer answer = inspect_table(loader, file, options.table);
  if (type == "Blueprint") add_components(loader, file, answer);
  return answer;
}

}  // namespace hitcheck
