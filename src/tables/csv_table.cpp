#include "tables/csv_table.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "core/conflict_marks.h"
#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "tables/add_cell.h"
#include "tables/csv_layout.h"
#include "tables/imported_number.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

std::string text_of(const CsvCell& cell) {
  std::string buffer;
  return std::string(trim(cell.text(buffer)));
}

class CsvTableReader {
 public:
  explicit CsvTableReader(const SourcePtr& source)
      : source_(*source),
        layout_(detect_csv_layout(source->text())),
        document_(std::make_shared<Document>(source)) {
    for (const CsvCell& cell : layout_.header) names_.push_back(text_of(cell));
  }

  Table read(std::string_view key) {
    refuse_conflict_marks(source_);
    refuse_other_kinds();
    has_curves_ = has_times_for_header();
    read_header(key);
    read_rows();
    Table table(document_, TableFormat::csv,
                [text = std::string_view(source_.text()),
                 separator = layout_.separator](std::size_t offset) {
                  return text_of(CsvReader(text, separator, offset).read_cell());
                });
    for (const Value row : document_->root()) {
      const Value name = *row.begin();
      table.add_row({std::string(name.text()), *std::next(row.begin()), name});
    }
    for (Finding& finding : findings_) table.add_finding(std::move(finding));
    if (has_curves_) table.kind = DataKind::curve_table;
    if (layout_.separator != ',')
      table.add_quirk(layout_.separator == '\t'
                          ? "tabs between cells"
                          : fmt::format("'{}' between cells", layout_.separator));
    if (key_column_ > 0 && !key_is_field_)
      table.add_quirk("the row names in a later column than the first");
    if (layout_.has_preamble) table.add_quirk("text above the header");
    if (has_decimal_commas()) table.add_quirk("decimal commas");
    if (has_spare_cells_) table.add_quirk("rows with more separators than the header");
    return table;
  }

 private:
  [[nodiscard]] bool has_decimal_commas() const {
    return std::ranges::any_of(layout_.columns, &CsvColumn::decimal_comma);
  }

  void report(const Rule& rule, std::size_t offset, std::string field, std::string message,
              std::string hint) {
    Place place = source_.place(offset);
    place.row = row_name_;
    place.field = std::move(field);
    findings_.push_back(make_finding(rule, std::move(place), std::move(message), std::move(hint)));
  }

  void refuse_other_kinds() const {
    if (names_.empty())
      throw InputError(rules::syntax_error, source_.place(0), "the file is empty",
                       "Save or export it again.");
    const auto refuse = [&](std::string message) {
      throw InputError(rules::not_a_table, source_.place(layout_.header[0].offset),
                       std::move(message), "A DataTable's first line names its fields.");
    };
    const auto fields = std::span(names_).first(filled_width(layout_.header)).subspan(1);
    if (fields.empty() && names_[0] != "---")
      refuse("this is not a DataTable, as it has only one column");
    if (fields.empty()) return;
    if (field_key(names_[0]) == "key" && field_key(fields[0]) == "sourcestring")
      refuse("this is a string table, not a DataTable");
  }

  [[nodiscard]] bool has_times_for_header() const {
    const auto fields = std::span(names_).first(filled_width(layout_.header)).subspan(1);
    const auto times = std::ranges::count_if(fields, [](const std::string& name) {
      return parse_number(name) || with_decimal_point(name);
    });
    // No field's name starts with a digit, so one that does is a mistyped time.
    return 2 * times > std::ssize(fields) &&
           std::ranges::all_of(fields, [](const std::string& name) {
             return parse_number(name) || (!name.empty() && (is_digit(name[0]) || name[0] == '-'));
           });
  }

  /// Unreal takes the first column. In a sheet that was rearranged, another is plainly meant.
  [[nodiscard]] std::size_t moved_key_column() const {
    const auto marked = std::ranges::find(names_, "---");
    if (marked != names_.end()) return static_cast<std::size_t>(marked - names_.begin());
    std::size_t first = 0;
    while (names_[first].empty() && !layout_.columns[first].used) ++first;
    return first;
  }

  void read_time(std::size_t column) {
    const std::string& name = names_[column];
    const std::size_t offset = layout_.header[column].offset;
    const auto number = parse_number(with_decimal_point(name).value_or(name));
    const std::string time = shortest(number.value_or(scanned_float(name)));
    if (!number)
      report(rules::wrong_type, offset, name,
             fmt::format("the time is {}, which Unreal imports as {}", quote(name), time),
             "Write a plain number.");
    if (document_->has_key(time)) {
      report(rules::duplicate_field, offset, name,
             fmt::format("the time {} is there twice, so Unreal imports no curve at all", time),
             "Remove or correct one of the two.");
    } else {
      keys_.back() = document_->intern(time);
    }
  }

  void read_header(std::string_view key) {
    const auto named = std::ranges::find(names_, field_key(key), field_key);
    if (!key.empty() && named != names_.end())
      key_column_ = static_cast<std::size_t>(named - names_.begin());
    key_is_field_ = !key.empty() && named != names_.end();
    if (!key_is_field_) key_column_ = moved_key_column();
    std::set<std::string> seen;
    for (std::size_t i = 0; i < names_.size(); ++i) {
      const std::size_t offset = layout_.header[i].offset;
      keys_.emplace_back();
      if (i == key_column_ && !key_is_field_) continue;
      if (names_[i].empty()) {
        if (!layout_.columns[i].used) continue;
        report(rules::unnamed_column, offset, "",
               fmt::format("column {} has values but no header, so Unreal ignores them", i + 1),
               "Name the column, or remove it.");
      } else if (has_curves_) {
        read_time(i);
      } else if (!seen.insert(field_key(names_[i])).second) {
        report(rules::duplicate_field, offset, names_[i],
               fmt::format("the column {} is there twice, and Unreal uses only the first",
                           quote(names_[i])),
               "Remove or rename one of the two.");
      } else {
        keys_.back() = document_->intern(authored_name(names_[i]));
      }
    }
  }

  /// The document is an array of rows, each an array of its name and its fields.
  void read_rows() {
    CsvReader reader(source_.text(), layout_.separator, layout_.header[0].offset);
    CsvRecord record;
    document_->open(ValueKind::array, {});
    for (reader.next(record);
         reader.next(record) && reader.unclosed_quote() == std::string_view::npos;)
      read_row(record);
    document_->close();
    if (reader.unclosed_quote() != std::string_view::npos) {
      throw InputError(
          rules::syntax_error, source_.place(reader.unclosed_quote()),
          "this quote is never closed, so it swallows the rest of the file",
          "Close it, and double each quote inside the cell. Or the file was cut short.");
    }
  }

  void read_row(const CsvRecord& record) {
    const CsvCell& key = record[std::min(key_column_, record.size() - 1)];
    row_name_ = key_column_ < record.size() ? text_of(key) : "";
    const std::size_t width = filled_width(layout_.header);
    if (has_curves_ && record.size() < width) {
      return report(rules::dropped_row, record.back().offset, "",
                    fmt::format("the curve has {} for {}, so Unreal drops it",
                                counted(record.size() - 1, "value"), counted(width - 1, "time")),
                    "Give it a value at every time.");
    }
    if (filled_width(record) > names_.size()) {
      return report(rules::dropped_row, record[names_.size()].offset, "",
                    fmt::format("the row has {} cells and the header {}, so Unreal drops the row",
                                record.size(), names_.size()),
                    fmt::format("Put double quotes round each cell that has a '{}' in it.",
                                layout_.separator));
    }
    has_spare_cells_ = has_spare_cells_ || record.size() > names_.size();
    if (record.size() < width) {
      report(rules::short_row, record.back().offset, names_[record.size()],
             fmt::format(
                 "the row has {} and the header {}, so the fields from {} on keep their defaults",
                 counted(record.size(), "cell"), width, quote(names_[record.size()])),
             "Add what is missing. If it belongs in the middle, the later values are in the wrong "
             "columns.");
    }
    document_->open(ValueKind::array, {key.offset});
    document_->add_scalar(ValueKind::string, {key.offset}, row_name_);
    document_->open(ValueKind::object, {key.offset});
    for (std::size_t i = 0; i < std::min(record.size(), keys_.size()); ++i) {
      if (const auto id = keys_[i])
        read_cell(record[i], i, {record[i].offset, *id, layout_.header[i].offset});
    }
    document_->close();
    document_->close();
  }

  void read_cell(const CsvCell& cell, std::size_t index, const Document::Slot& slot) {
    const CsvColumn& column = layout_.columns[index];
    const std::string_view text = cell.text(buffer_);
    const std::string_view bare = trim(text);
    if (bare.starts_with('(') && read_nested(cell, text, index, slot)) return;
    if (const auto number = column.decimal_comma ? with_decimal_point(bare) : std::nullopt) {
      return document_->add_scalar(ValueKind::string, slot, *number);
    }
    if (column.numeric &&
        (could_be_grouped(bare, ',') || (could_be_grouped(bare, '.') && has_decimal_commas()))) {
      report(rules::ambiguous_number, cell.offset, names_[index],
             fmt::format("the mark in {} may set off thousands or decimals", quote(bare)),
             "Save numbers with no thousands separator, and with a decimal point.");
    }
    document_->add_scalar(ValueKind::string, slot, text);
  }

  /// A remark in brackets among plain text is not a list.
  bool read_nested(const CsvCell& cell, std::string_view text, std::size_t index,
                   const Document::Slot& slot) {
    const auto value = parse_cell(text);
    const bool bracketed = layout_.columns[index].bracketed;
    // Prose may open with a remark in brackets, but it goes on after them.
    const std::size_t last_bracket = text.rfind(')');
    const bool goes_on =
        last_bracket != std::string_view::npos &&
        trim(text.substr(last_bracket + 1)).find_first_of("=,\"") == std::string_view::npos &&
        !trim(text.substr(last_bracket + 1)).empty();
    if (!value && bracketed && !goes_on && text.find('=') != std::string_view::npos) {
      report(rules::malformed_cell, cell.offset, names_[index],
             "the cell starts as a struct, but its brackets, quotes or names do not add up" +
                 (std::ranges::count(text, '(') > max_cell_nesting
                      ? fmt::format(", or nest deeper than the limit of {}", max_cell_nesting)
                      : ""),
             "Write it as (Name=Value,Other=\"text\"), and an array of them as ((...),(...)).");
    }
    if (!value || !(bracketed || value->is_struct() ||
                    (!value->children.empty() && value->children[0].is_struct())))
      return false;
    std::size_t counted_to = 0;
    std::size_t shift = cell.offset + (cell.quoted() ? 1 : 0);
    add_cell(*document_, *value, slot, [&](std::size_t offset) {
      // Each quote within a quoted cell is written twice.
      for (; cell.quoted() && counted_to < offset; ++counted_to)
        shift += text[counted_to] == '"' ? 1U : 0U;
      return shift + offset;
    });
    return true;
  }

  const Source& source_;
  CsvLayout layout_;
  std::shared_ptr<Document> document_;
  std::vector<std::string> names_;
  std::vector<std::optional<KeyId>> keys_;  // None for a column that fills no field.
  std::size_t key_column_ = 0;
  bool key_is_field_ = false;
  bool has_spare_cells_ = false;
  bool has_curves_ = false;
  std::string row_name_;
  std::string buffer_;
  std::vector<Finding> findings_;
};

}  // namespace

Table read_csv_table(const SourcePtr& source, std::string_view key) {
  return CsvTableReader(source).read(key);
}

}  // namespace hitcheck
