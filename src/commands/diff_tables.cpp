#include "commands/diff_tables.h"

#include <fmt/core.h>

#include "core/json.h"
#include "core/text.h"
#include "core/version.h"
#include "core/wording.h"
#include "report/change_list.h"
#include "tables/load_table.h"
#include "tables/same_value.h"
#include "tables/table_diff.h"
#include "tables/typed_rows.h"
#include "unreal/project/project_files.h"

namespace hitcheck {
namespace {

Json cell_json(const Field& field) {
  return field ? typed_value(field) : Json();
}

Json names_json(std::span<const Field> fields, bool rows) {
  return json_array(fields, [&](const Field& field) {
    return rows ? field.row().name : std::string(field.value().key());
  });
}

Json diff_json(const TableDiff& diff) {
  return Json::object({{"version", format_version},
                       {"kind", "table"},
                       {"added_rows", names_json(diff.added_rows, true)},
                       {"removed_rows", names_json(diff.removed_rows, true)},
                       {"added_columns", names_json(diff.added_columns, false)},
                       {"removed_columns", names_json(diff.removed_columns, false)},
                       {"changes", json_array(diff.changes,
                                              [](const CellChange& change) {
                                                return Json::object(
                                                    {{"row", change.after.row().name},
                                                     {"field", change.path()},
                                                     {"old", cell_json(change.before)},
                                                     {"new", cell_json(change.after)}});
                                              })},
                       {"unknown_values", diff.unknown}});
}

ChangeList change_list(const TableDiff& diff, std::string title) {
  const auto shown = [](const Field& field) {
    return field ? std::optional(value_text(field)) : std::nullopt;
  };
  ChangeList list{std::move(title), {"Row", "Field"}};
  for (const Field& cell : diff.removed_columns)
    list.changes.push_back({"", std::string(cell.value().key()), "the whole column", std::nullopt});
  for (const Field& cell : diff.added_columns)
    list.changes.push_back({"", std::string(cell.value().key()), std::nullopt, "the whole column"});
  for (const Field& row : diff.removed_rows)
    list.changes.push_back({row.row().name, "", shown(row), std::nullopt});
  for (const Field& row : diff.added_rows)
    list.changes.push_back({row.row().name, "", std::nullopt, shown(row)});
  for (const CellChange& change : diff.changes)
    list.changes.push_back(
        {change.after.row().name, change.path(), shown(change.before), shown(change.after)});
  list.summary = diff.empty() ? "No differences."
                              : fmt::format("{} changed; {} and {} added; {} and {} removed.",
                                            counted(diff.changes.size(), "value"),
                                            counted(diff.added_rows.size(), "row"),
                                            counted(diff.added_columns.size(), "column"),
                                            counted(diff.removed_rows.size(), "row"),
                                            counted(diff.removed_columns.size(), "column"));
  if (diff.unknown > 0)
    list.summary +=
        fmt::format(" {} could not be decoded and compared.", counted(diff.unknown, "value"));
  return list;
}

/// `home` is where the tables live in their project. A null table stands for a file that is not
/// there.
Answer compare(const std::array<std::optional<FileRef>, 2>& files, const DiffOptions& options,
               const fs::path& home, std::string title) {
  const Loader loader;
  std::array<TablePtr, 2> tables;
  std::string key = options.key;
  const auto is_asset = [&](std::size_t side) {
    return files[side] && files[side]->extension() == ".uasset";
  };
  // An asset says under which column its text keeps the rows' names, so it is read first.
  for (const std::size_t side :
       is_asset(1) ? std::array<std::size_t, 2>{1, 0} : std::array<std::size_t, 2>{0, 1}) {
    const std::optional<FileRef>& file = files[side];
    tables[side] = file ? load_table(loader, *file, {options.encoding, key, home}) : empty_table();
    if (key.empty()) key = tables[side]->asset.key_field;
  }
  const auto project =
      project_above((home.empty() ? tables[1]->source().file().path : home).parent_path());
  const Schema schema = read_schema(
      loader, options.headers.empty() && project ? header_folders(*project) : options.headers);
  const TableDiff diff = diff_tables(*tables[0], *tables[1], &schema);
  const ChangeList list = change_list(diff, std::move(title));
  Answer answer{diff_json(diff), list.text(), {}, list.markdown(), !diff.empty()};
  for (const TablePtr& table : tables)
    std::ranges::copy(table->findings(), std::back_inserter(answer.findings));
  return answer;
}

}  // namespace

Answer diff_table_files(const DiffOptions& options) {
  const FileRef before = FileRef::from_argument(options.paths[0], options.root);
  const FileRef after = FileRef::from_argument(options.paths[1], options.root);
  return compare({before, after}, options, {},
                 fmt::format("{} → {}", before.shown(), after.shown()));
}

Answer diff_for_git(const DiffOptions& options) {
  const std::string name = to_utf8(options.paths.front());
  Answer answer{.text = fmt::format("{}: unmerged\n", printable(name))};
  if (options.paths.size() < 7) return answer;
  const auto side = [](const fs::path& path) {
    return is_file(path) ? std::optional(FileRef::from_argument(path)) : std::nullopt;
  };
  if (const auto fault = fault_of({}, [&] {
        answer = compare({side(options.paths[1]), side(options.paths[4])}, options,
                         normal_path(options.paths.front()), name);
      }))
    answer.text =
        printable(fmt::format("{} differs, and is not compared: {}", name, fault->message)) + "\n";
  answer.differs = false;
  answer.findings.clear();
  return answer;
}

}  // namespace hitcheck
