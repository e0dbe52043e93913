#include "commands/diff_tables.h"

#include <fmt/core.h>

#include "core/json.h"
#include "core/text.h"
#include "core/version.h"
#include "core/wording.h"
#include "report/change_list.h"
#include "tables/load_table.h"
#include "tables/same_value.h"
#include "tables/scalars.h"
#include "tables/table_diff.h"
#include "tables/typed_rows.h"
#include "unreal/package/package.h"
#include "unreal/project/unreal_project.h"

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

/// The cells of a column that hold anything.
std::vector<Field> filled_cells(const Field& column) {
  const Table& table = column.table();
  std::vector<Field> cells;
  for (const Row& row : table.rows()) {
    const Field cell = Field(table, row)[table.name_id(column.value())];
    if (cell && (!is_blank(cell.value()) || is_unknown(cell.value()))) cells.push_back(cell);
  }
  return cells;
}

Json column_values_json(std::span<const Field> columns) {
  Json values = Json::array();
  for (const Field& column : columns) {
    for (const Field& cell : filled_cells(column))
      values.push_back(Json::object(
          {{"row", cell.row().name}, {"field", cell.path()}, {"value", cell_json(cell)}}));
  }
  return values;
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
                       {"unknown_values", diff.unknown},
                       {"added_column_values", column_values_json(diff.added_columns)},
                       {"removed_column_values", column_values_json(diff.removed_columns)}});
}

ChangeList change_list(const TableDiff& diff, std::string title) {
  const auto shown = [](const Field& field) {
    return field ? std::optional(value_text(field)) : std::nullopt;
  };
  ChangeList list{std::move(title), {"Row", "Field"}};
  const auto add_cells = [&](std::span<const Field> columns, bool added) {
    for (const Field& column : columns) {
      const auto add = [&](const std::string& row, const std::string& text) {
        ChangeList::Change& change =
            list.changes.emplace_back(ChangeList::Change{row, std::string(column.value().key())});
        (added ? change.after : change.before) = text;
      };
      add("", "the whole column");
      for (const Field& cell : filled_cells(column)) add(cell.row().name, value_text(cell));
    }
  };
  add_cells(diff.removed_columns, false);
  add_cells(diff.added_columns, true);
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
  const auto load = [&](const std::optional<FileRef>& file) {
    return file ? load_table(loader, *file, {options.encoding, key, home, true}) : empty_table();
  };
  // An asset says under which column its text keeps the rows' names, so it is read first.
  const std::size_t first = files[1] && loader.bytes(*files[1], 4) == package_tag ? 1 : 0;
  tables[first] = load(files[first]);
  if (key.empty()) key = tables[first]->asset.key_field;
  tables[1 - first] = load(files[1 - first]);
  const auto project =
      UnrealProject::around(loader, home.empty() ? tables[1]->source().file().path : home);
  const Schema given = read_schema(loader, options.headers);
  const TableDiff diff =
      diff_tables(*tables[0], *tables[1], options.headers.empty() ? &project->schema() : &given);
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
  // Perforce hands over the depot's side as a temporary file, which lies in no project.
  const auto in_project = [](const FileRef& file) {
    return project_above(Loader(), file.path.parent_path()).has_value();
  };
  const fs::path home = in_project(before) == in_project(after)
                            ? fs::path()
                            : (in_project(after) ? after : before).path;
  return compare({before, after}, options, home,
                 fmt::format("{} → {}", before.shown(), after.shown()));
}

Answer diff_for_git(const DiffOptions& options) {
  const std::string name = to_utf8(options.paths.front());
  Answer answer{.text = fmt::format("{}: unmerged\n", printable(name))};
  if (options.paths.size() < 7) return answer;
  // For a rename or a copy, git adds the new name and a remark.
  const fs::path& present = options.paths[options.paths.size() > 7 ? 7 : 0];
  const std::string title =
      present == options.paths.front() ? name : fmt::format("{} → {}", name, to_utf8(present));
  const auto side = [](const fs::path& path) {
    return is_file(path) ? std::optional(FileRef::from_argument(path)) : std::nullopt;
  };
  if (const auto fault = fault_of({}, [&] {
        answer = compare({side(options.paths[1]), side(options.paths[4])}, options,
                         normal_path(present), title);
      }))
    answer.text =
        printable(fmt::format("{} differs, and is not compared: {}", title, fault->message)) + "\n";
  answer.differs = false;
  answer.findings.clear();
  return answer;
}

}  // namespace hitcheck
