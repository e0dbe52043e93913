#include "lint/sources/drift.h"

#include <fmt/core.h>

#include "core/text.h"
#include "core/wording.h"
#include "tables/same_value.h"
#include "tables/table_diff.h"

namespace hitcheck::linting {
namespace {

constexpr Rule asset_drift{"asset-drift", Severity::error};

/// How many of their last components two paths share.
std::size_t shared_tail(const fs::path& a, const fs::path& b) {
  std::size_t count = 0;
  for (auto x = a.end(), y = b.end();
       x != a.begin() && y != b.begin() && equal_ignoring_case(to_utf8(*--x), to_utf8(*--y));)
    ++count;
  return count;
}

/// At least half of the text's columns. An asset may leave out some that are all at their default.
bool has_columns_of(const Table& asset, const Table& text) {
  std::set<NameId> stored;
  for (const Value column : asset.columns()) stored.insert(asset.name_id(column));
  const std::vector<Value> columns = text.columns();
  const auto shared = std::ranges::count_if(
      columns, [&](Value column) { return stored.contains(asset.name_id(column.key())); });
  return shared > 0 &&
         2 * shared >= (asset.asset.lacks_defaults ? std::ssize(stored) : std::ssize(columns));
}

std::string shown_value(const Field& field) {
  return field ? quote(value_text(field)) : "nothing";
}

}  // namespace

std::optional<FileRef> recorded_source(const LintedTable& asset) {
  const std::string& path = asset.table->asset.import_source;
  return path.empty() ? std::nullopt : std::optional(asset.file.beside(path));
}

LintedTable* source_text_of(const LintedTable& asset, std::span<LintedTable> tables) {
  const auto recorded = recorded_source(asset);
  LintedTable* best = nullptr;
  std::pair<std::size_t, std::ptrdiff_t> best_fit;
  for (LintedTable& text : tables) {
    if (!text.table || text.table->format() == TableFormat::asset) continue;
    const std::size_t tail = recorded
                                 ? shared_tail(recorded->path, text.file.path)
                                 : static_cast<std::size_t>(text.file.stem() == asset.file.stem());
    // Of texts that fit equally, the nearest.
    const auto common = std::mismatch(text.file.path.begin(), text.file.path.end(),
                                      asset.file.path.begin(), asset.file.path.end());
    const std::pair fit(tail, std::distance(text.file.path.begin(), common.first));
    const bool named = recorded && recorded->path == text.file.path;
    if (tail == 0 || fit <= best_fit ||
        !(has_columns_of(*asset.table, *text.table) || (named && asset.table->rows().empty())))
      continue;
    best = &text;
    best_fit = fit;
  }
  return best;
}

bool check_drift(LintedTable& asset, LintedTable& text) {
  const TableDiff diff =
      diff_tables(*asset.table, *text.table, asset.schema ? asset.schema.get() : text.schema.get());
  // Findings point at the text, which has lines, unless only the asset is being linted.
  LintedTable& owner = text.reported() ? text : asset;
  const std::string asset_name = asset.file.shown();
  const std::string text_name = text.file.shown();
  const std::size_t before = owner.findings.size();
  const auto report = [&](Place place, std::string message) {
    if (place.file != owner.file.shown())
      place = {.file = owner.file.shown(), .row = place.row, .field = place.field};
    owner.findings.push_back(
        make_finding(asset_drift, std::move(place), std::move(message),
                     fmt::format("The game uses the asset. Reimport {} in the editor, or export "
                                 "the asset over it if the asset is right.",
                                 text_name)));
  };
  for (const CellChange& change : diff.changes) {
    Place place = change.after.place();
    place.field = change.path();
    report(place,
           fmt::format("{} is {} in {}, but {} in {}", change.path(), shown_value(change.after),
                       text_name, shown_value(change.before), asset_name));
  }
  for (const Field& row : diff.added_rows)
    report(row.place(), fmt::format("row {} is in {}, but not in {}", quote(row.row().name),
                                    text_name, asset_name));
  for (const Field& row : diff.removed_rows)
    report(row.place(), fmt::format("row {} is in {}, but not in {}", quote(row.row().name),
                                    asset_name, text_name));
  for (const Field& cell :
       asset.table->asset.lacks_defaults ? std::vector<Field>() : diff.added_columns) {
    if (!asset.table->asset.ignores_extra_fields &&
        !equal_ignoring_case(cell.value().key(), asset.table->asset.key_field))
      report(cell.key_place(), fmt::format("column {} is in {}, but not in {}",
                                           quote(cell.value().key()), text_name, asset_name));
  }
  return owner.findings.size() > before;
}

}  // namespace hitcheck::linting
