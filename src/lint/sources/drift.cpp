#include "lint/sources/drift.h"

#include <algorithm>

#include "core/text.h"
#include "core/wording.h"
#include "lint/shared_rules.h"
#include "lint/sources/misreads.h"
#include "lint/sources/pairing.h"
#include "tables/same_value.h"
#include "tables/table_diff.h"
#include "unreal/names.h"

namespace hitcheck::linting {
namespace {

constexpr Rule asset_drift{"asset-drift", Severity::error};
constexpr Rule empty_import{"empty-import", Severity::error};

enum class Changed { text, asset, unknown };

std::string shown_value(const Field& field) {
  return field ? quote(value_text(field)) : "nothing";
}

/// The value at a path such as `Drops[0].Item`, or else the nearest one that holds it.
Field nearest_to(Field owner, const std::string& path) {
  for (const Value child : owner.value()) {
    const std::string own = lower(imported_name(owner.to(child).path()));
    if (path == own) return owner.to(child);
    if (path.starts_with(own + ".") || path.starts_with(own + "["))
      return nearest_to(owner.to(child), path);
  }
  return owner;
}

/// A sentence about a row struct that has less than half of the text's columns; else empty.
std::string struct_misfit(const LintedTable& asset, const Table& text) {
  const StructType* type = struct_named(asset.project->schema(), asset.table->declared_struct());
  if (type == nullptr || !type->complete) return "";
  const std::vector<Value> columns = text.columns();
  const auto known = std::ranges::count_if(
      columns, [&](Value column) { return type->find(imported_name(column.key())) != nullptr; });
  if (2 * known >= std::ssize(columns)) return "";
  const StructType* fitting = match_columns(text, asset.project->schema()).type;
  return fmt::format(
      " The asset's row struct, {}, has only {} of the text's {} columns. {}", type->name, known,
      columns.size(),
      fitting == nullptr ? "Is it the right one?" : "They are those of " + fitting->name + ".");
}

class PairCheck {
 public:
  PairCheck(LintedTable& asset, bool has_md5) : asset_(asset), text_(*asset.source) {
    if (!asset.table->asset.import.md5.empty()) changed_ = has_md5 ? Changed::asset : Changed::text;
  }

  void run() {
    if (!text_.table) return judge_unreadable_text();
    const bool is_empty = asset_.table->rows().empty() && recorded_source(asset_);
    TableDiff diff = is_empty ? TableDiff()
                              : diff_tables(*asset_.table, *text_.table, &asset_.project->schema());
    // A file that only has the asset's name may be an old export, unless it holds rows that the
    // asset lacks.
    if (changed_ == Changed::text && !has_recorded_name() && diff.added_rows.empty())
      changed_ = Changed::unknown;
    if (text_.asset != &asset_ && changed_ == Changed::text) changed_ = Changed::unknown;
    const std::vector<CellChange> misreads =
        changed_ == Changed::text ? std::vector<CellChange>() : take_misreads(diff.changes, text_);
    report_differences(diff);
    in_step_ = drift_.empty() && !is_empty;
    if (text_.asset == &asset_) judge_text(misreads);
    move_findings_to_text();
    std::ranges::move(drift_, std::back_inserter(text_.findings));
  }

 private:
  [[nodiscard]] bool has_recorded_name() const {
    return equal_ignoring_case(to_utf8(recorded_source(asset_)->path.filename()),
                               to_utf8(text_.file.path.filename()));
  }

  void add_drift(Place place, const std::string& message, std::string example,
                 Severity worst = Severity::error) {
    struct Verdict {
      Severity severity;
      std::string_view cause;
      std::string_view hint;
    };
    constexpr std::array<Verdict, 3> verdicts{
        {{Severity::error, "{0} has changed since it was imported into {1}",
          "The game still has the old values. Reimport {1} in the editor."},
         {Severity::note, "{1} was edited after it was imported from {0}",
          "The game uses the asset. Export it over {0}, or delete that file."},
         {Severity::warning, "it is not known whether {0} or {1} is the newer",
          "The game uses the asset. If that is right, export it over {0}. Import the text only if "
          "the asset holds no work of its own."}}};
    const Verdict& verdict = verdicts[static_cast<std::size_t>(changed_)];
    const auto worded = [&](std::string_view text) {
      return fmt::format(fmt::runtime(text), text_.file.shown(), asset_.file.shown());
    };
    drifted_.insert(cell_of(place.row, place.field));
    if (place.file != text_.file.shown())
      place = {.file = text_.file.shown(), .row = place.row, .field = place.field};
    Finding& finding = drift_.emplace_back(
        make_finding({asset_drift.id, std::min(verdict.severity, worst)}, std::move(place),
                     message + "; " + worded(verdict.cause), worded(verdict.hint)));
    finding.group = worded(verdict.cause) + ", and they differ";
    finding.example = std::move(example);
  }

  void report_differences(const TableDiff& diff) {
    for (const CellChange& change : diff.changes) {
      Place place = change.after.place();
      place.field = change.path();
      const std::string message =
          fmt::format("{}{} is {} in the text, but {} in the asset",
                      asset_.table->kind == DataKind::curve_table ? "the value at " : "",
                      change.path(), shown_value(change.after), shown_value(change.before));
      add_drift(place, message, fmt::format("in {}, {}", quote(place.row), message));
    }
    const auto add_rows = [&](std::span<const Field> rows, std::string_view side) {
      for (const Field& row : rows) {
        const std::string message =
            fmt::format("row {} is only in the {}", quote(row.row().name), side);
        add_drift(row.place(), message, message);
      }
    };
    add_rows(diff.added_rows, "text");
    add_rows(diff.removed_rows, "asset");
    const AssetFacts& facts = asset_.table->asset;
    for (const Field& cell : facts.lacks_defaults || facts.ignores_extra_fields
                                 ? std::vector<Field>()
                                 : diff.added_columns) {
      const StructType* type = asset_.row_struct.type;
      // A column that the struct lacks has a finding of its own, and no import would bring it in.
      if (equal_ignoring_case(cell.value().key(), facts.key_field) ||
          (type != nullptr && type->find(imported_name(cell.value().key())) == nullptr))
        continue;
      const std::string message =
          fmt::format("column {} is only in the text", quote(cell.value().key()));
      add_drift(cell.key_place(), message, message,
                type == nullptr ? Severity::warning : Severity::error);
    }
  }

  void judge_unreadable_text() {
    for (Finding& finding : text_.findings) {
      const bool is_garbled = finding.rule == rules::bad_encoding.id && changed_ == Changed::asset;
      if (changed_ != Changed::text && !is_garbled &&
          finding.message.find("merge conflict") == std::string::npos)
        finding.severity = std::min(finding.severity, Severity::warning);
    }
  }

  /// Whether a fault of the text has reached the game, or will lose a row at the next import.
  [[nodiscard]] bool reaches_game(const Finding& finding, const std::set<Cell>& misread) const {
    if (finding.rule == rules::dropped_row.id)
      return asset_.table->find_row(finding.row) == nullptr && !asset_.table->rows().empty();
    if (finding.rule == rules::duplicate_row.id && changed_ == Changed::asset &&
        text_.table->is_copy_at(finding.line))
      return false;
    if (finding.rule == rules::duplicate_row.id)
      return in_step_ || (changed_ != Changed::unknown && !asset_.table->rows().empty());
    return misread.contains(cell_of(finding.row, finding.field));
  }

  void judge_text(std::span<const CellChange> misreads) {
    const AssetFacts& facts = asset_.table->asset;
    std::erase_if(text_.findings, [&](const Finding& finding) {
      return (facts.ignores_extra_fields && finding.rule == rules::unknown_field.id) ||
             ((facts.ignores_missing_fields || finding.severity == Severity::note) &&
              finding.rule == rules::missing_field.id) ||
             (facts.preserves_values && finding.rule == rules::blank_cell.id);
    });
    std::set<Cell> misread;
    for (const CellChange& change : misreads) {
      if (changed_ == Changed::asset || in_step_)
        misread.insert(cell_of(change.after.row().name, change.path()));
    }
    for (Finding& finding : text_.findings) {
      if (finding.rule == asset_drift.id || reaches_game(finding, misread)) continue;
      finding.severity = std::min(finding.severity, Severity::warning);
      if (in_step_ || changed_ == Changed::text) continue;
      if (changed_ == Changed::asset) finding.severity = Severity::note;
      finding.group = fmt::format("the game does not use {}, which would not import cleanly",
                                  text_.file.shown());
      finding.example = finding.message;
    }
  }

  void move_findings_to_text() {
    for (Finding& finding : std::exchange(asset_.findings, {})) {
      const Row* row = finding.row.empty() || text_.asset != &asset_
                           ? nullptr
                           : text_.table->find_row(finding.row);
      const Field field =
          row == nullptr ? Field()
                         : nearest_to({*text_.table, *row}, lower(imported_name(finding.field)));
      const bool agrees = field && (finding.field.empty() || field.value() != row->fields) &&
                          !drifted_.contains(cell_of(finding.row, finding.field));
      if (!agrees || finding.rule == rules::unknown_value.id) {
        asset_.findings.push_back(std::move(finding));
        continue;
      }
      Place place = field.place();
      place.field = finding.field;
      Finding& moved = text_.findings.emplace_back(
          make_finding({finding.rule, finding.severity}, std::move(place),
                       std::move(finding.message), std::move(finding.hint)));
      moved.group = std::move(finding.group);
      moved.example = std::move(finding.example);
    }
  }

  LintedTable& asset_;
  LintedTable& text_;
  Changed changed_ = Changed::unknown;
  bool in_step_ = false;
  std::vector<Finding> drift_;
  std::set<Cell> drifted_;
};

}  // namespace

void check_pair(const Loader& loader, LintedTable& asset) {
  PairCheck(asset, has_recorded_md5(loader, asset, *asset.source)).run();
}

std::optional<Finding> check_empty_import(const LintedTable& asset) {
  const Table* text = asset.source != nullptr ? asset.source->table.get() : nullptr;
  if (!asset.table->rows().empty() || !recorded_source(asset) || asset.table->asset.is_composite ||
      (text != nullptr && text->rows().empty() && text->findings().empty()))
    return std::nullopt;
  std::string hint = "Import it again, and read the problems that the editor lists.";
  if (text != nullptr && !text->quirks().empty())
    hint = fmt::format("Unreal cannot read the text, as it has {}. Mend that, and import it again.",
                       listed(text->quirks()));
  if (text != nullptr) hint += struct_misfit(asset, *text);
  return make_finding(empty_import, asset.file.place(),
                      fmt::format("the table was imported from {}, but has no rows",
                                  asset.source != nullptr ? asset.source->file.shown()
                                                          : asset.table->asset.import.path),
                      hint);
}

}  // namespace hitcheck::linting
