#include <algorithm>

#include <fmt/core.h>

#include "commands/answer.h"
#include "commands/inspect_model.h"
#include "core/json.h"
#include "core/text.h"
#include "core/version.h"
#include "core/wording.h"
#include "lint/sources/table_set.h"
#include "load/animation/socket_tracks.h"
#include "tables/typed_rows.h"

namespace hitcheck {
namespace {

Answer inspect_table(const Loader& loader, const FileRef& file, const LintOptions& options) {
  linting::Config config = linting::load_config(loader, options, {&file, 1});
  config.excluded.clear();
  const linting::TableSet set(loader, {&file, 1}, config, 1);
  const linting::LintedTable& entry =
      *std::ranges::find(set.tables, file.path, [](const auto& table) { return table.file.path; });
  if (!entry.table) throw InputError(entry.findings.front());
  const std::string name =
      entry.row_struct == nullptr ? entry.table->declared_struct() : entry.row_struct->name;
  Json rows = typed_rows(*entry.table, entry.schema.get(), entry.row_struct);
  std::string text =
      printable(fmt::format("{}: {}{}", file.shown(), counted(entry.table->rows().size(), "row"),
                            name.empty() ? "" : " of " + name)) +
      "\n";
  for (const auto& [row, fields] : rows.items()) {
    text += fmt::format("\n{}\n", printable(row));
    for (const auto& [field, value] : fields.items())
      text += fmt::format("  {}: {}\n", printable(field), printable(one_line(value)));
  }
  Json json = Json::object(
      {{"version", format_version}, {"kind", "table"}, {"struct", text_or_null(name)}});
  add_member(json, "rows", std::move(rows));
  return {std::move(json), std::move(text), entry.table->findings()};
}

}  // namespace

Answer inspect(const InspectOptions& options) {
  const FileRef file = FileRef::from_argument(options.table.paths.front(), options.table.root);
  if (is_folder(file.path))
    throw InputError(rules::bad_argument, file.place(), "this is a folder", "Name one file in it.");
  const Loader loader;
  return has_scene_extension(file) || holds_socket_tracks(loader, file)
             ? inspect_model(loader, file, options)
             : inspect_table(loader, file, options.table);
}

}  // namespace hitcheck
