#include "load/formula/formula_tables.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "model/formula/evaluate.h"
#include "unreal/asset_file.h"

namespace hitcheck {
namespace {

using TableUse = Vocabulary::TableUse;

std::optional<FileRef> asset_called(const TableUse& use, const FileRef& near,
                                    const Loader& loader) {
  if (use.table.starts_with('/')) return asset_named(loader, near, use.table);
  const auto project = UnrealProject::around(loader, near.path);
  const std::span<const std::string> paths = project->assets().namesakes_of("/" + use.table);
  std::map<fs::path, FileRef> files;  // A redirector leads to the asset itself.
  for (const std::string& path : paths) {
    if (const auto file = asset_named(loader, near, path)) files.emplace(file->path, *file);
  }
  if (files.size() > 1)
    throw InputError(
        formula_fault, use.place,
        fmt::format("the project has {} assets called {}", files.size(), quote(use.table)),
        fmt::format("Write the path of one: {}.", listed(paths)));
  return files.empty() ? std::nullopt : std::optional(files.begin()->second);
}

FileRef file_of_table(const TableUse& use, const TableSearch& search, const Loader& loader) {
  std::vector<std::string> known;
  for (const Setting& given : search.given) {
    known.push_back(given.written_in().beside(given.text()).stem());
    if (given.key() == use.table) return given.file();
  }
  for (std::size_t i = 0; i < known.size(); ++i) {
    if (equal_ignoring_case(known[i], use.table) ||
        equal_ignoring_case(search.given[i].key(), use.table))
      return search.given[i].file();
  }
  for (const FileRef& near : search.near) {
    for (const char* ending : {"", ".uasset", ".csv", ".json"}) {
      FileRef file = near.beside(use.table + ending);
      if (is_file(file.path)) return file;
    }
  }
  for (const FileRef& near : search.near) {
    if (auto file = asset_called(use, near, loader)) return *file;
  }
  const auto meant = likely_meant(use.table, known);
  throw InputError(formula_fault, use.place, "there is no table " + quote(use.table),
                   meant ? fmt::format("Did you mean {}?", quote(*meant))
                         : R"(Give its file under that name in "tables", or correct the name.)");
}

/// So that `lookup("Levels", 3, "HP")` finds the row Level_03.
void add_numbered_rows(std::vector<Datum>& rows) {
  std::map<std::string, std::vector<std::size_t>> by_number;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::string& name = rows[i].key;
    if (const auto number = parse_integer(name.substr(name.find_last_not_of("0123456789") + 1)))
      by_number[std::to_string(*number)].push_back(i);
  }
  for (const auto& [number, indices] : by_number) {
    if (indices.size() > 1 || rows[indices.front()].key == number) continue;
    rows.push_back(rows[indices.front()]);
    rows.back().key = number;
  }
}

Datum rows_of(const TableUse& use, const Table& table, TableData& data) {
  std::vector<Datum> rows;
  for (const Row& row : table.rows()) {
    const Field whole(table, row);
    rows.push_back(use.part == TableUse::Part::curves
                       ? data.curve(whole)
                       : data.at(whole, use.part == TableUse::Part::column ? split_path(use.column)
                                                                           : NamePath()));
    rows.back().key = row.name;
  }
  if (std::ranges::none_of(rows, &Datum::operator bool))
    throw InputError(formula_fault, use.place,
                     rows.empty() ? table.source().name() + " has no rows" : rows.front().text,
                     use.part == TableUse::Part::curves
                         ? "A curve's columns are numbers. Use lookup for any other table."
                         : "Correct the name of the column.");
  add_numbered_rows(rows);
  return Datum::collection(std::move(rows));
}

}  // namespace

void load_formula_tables(Vocabulary& names, const TableSearch& search, TableData& data) {
  for (TableUse& use : names.tables)
    use.rows = rows_of(use, data.table(file_of_table(use, search, data.loader())), data);
}

}  // namespace hitcheck
