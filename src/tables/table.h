// Gameplay data as rows, whatever file it came from: a DataTable, a CurveTable, or one object as
// one row. Every value, however nested, knows its place.
#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/document.h"
#include "unreal/data_kind.h"
#include "unreal/import_record.h"

namespace hitcheck {

namespace rules {
inline constexpr Rule not_a_table{"not-a-table", Severity::error};
inline constexpr Rule unreal_misreads{"unreal-misreads", Severity::warning};
inline constexpr Rule short_row{"short-row", Severity::warning};
inline constexpr Rule unnamed_column{"unnamed-column", Severity::warning};
inline constexpr Rule duplicate_field{"duplicate-field", Severity::error};
inline constexpr Rule malformed_cell{"malformed-cell", Severity::error};
inline constexpr Rule ambiguous_number{"ambiguous-number", Severity::warning};
inline constexpr Rule wrong_type{"wrong-type", Severity::error};
inline constexpr Rule unknown_enum_entry{"unknown-enum-entry", Severity::error};
inline constexpr Rule dropped_row{"dropped-row", Severity::error};
inline constexpr Rule duplicate_row{"duplicate-row", Severity::error};
inline constexpr Rule min_above_max{"min-above-max", Severity::error};
inline constexpr Rule unknown_value{"unknown-value", Severity::note};
}  // namespace rules

struct Row {
  std::string name;  ///< As authored.
  Value fields;      ///< An object.
  Value key;         ///< Where the name is written.
};

/// Within one table, every spelling of a field's name has the same id.
enum class NameId : std::uint32_t { unknown = 0xFFFFFFFF };

enum class TableFormat { csv, json, dump, asset };

/// What an asset says about a value's type, beyond its kind. A `name` and a `reference` ignore
/// case.
enum class Stored : std::uint8_t {
  plain,
  unknown,
  whole,
  name,
  reference,
  entry,
  removed_entry,
  set,
  map
};

struct StoredType {
  Stored form = Stored::plain;
  /// An index into `AssetFacts::type_names`. It names a struct, an entry's enum, or the enum of a
  /// map's keys. For an unknown value it gives a digest of the bytes.
  std::uint32_t name = 0;
};

/// What an asset records about its table.
struct AssetFacts {
  ImportRecord import;
  std::string key_field;  ///< The column of that text with the rows' names, if not the first.
  std::string
      type_path;  ///< Of the row struct, of a data asset's class, or of a Blueprint's parent.
  bool is_composite = false;
  std::vector<std::string> parent_tables;
  bool has_blueprint_rows = false;
  bool lacks_defaults = false;  ///< Of those rows, whose struct's asset is missing.
  bool ignores_extra_fields = false;
  bool ignores_missing_fields = false;
  bool preserves_values = false;  ///< An import leaves a value as it is where the cell is blank.
  /// The members of an object from this one on come from its Blueprint ancestors.
  std::size_t own_members = std::numeric_limits<std::size_t>::max();
  std::vector<StoredType> stored;  ///< By `Value::index`.
  std::vector<std::string> type_names;
};

/// A value of an asset that could not be decoded is a null whose text says what it is.
inline bool is_unknown(Value value) {
  return value && value.kind() == ValueKind::null && !value.text().empty() &&
         value.text() != "null";
}

class Table {
 public:
  /// The text of the cell or string that starts at an offset, if one does.
  using TextAt = std::function<std::optional<std::string>(std::size_t)>;

  Table(std::shared_ptr<const Document> document, TableFormat format, TextAt text_at);

  [[nodiscard]] TableFormat format() const { return format_; }
  /// Whether the engine has already made typed values of it, so that no import can go wrong.
  [[nodiscard]] bool is_imported() const { return format_ >= TableFormat::dump; }
  /// The row struct that the file itself names, if it does.
  [[nodiscard]] const std::string& declared_struct() const { return declared_struct_; }
  /// The first use of each field of a row, other than as the row's name, in the first `most` rows.
  [[nodiscard]] std::vector<Value> columns(std::size_t most = SIZE_MAX) const;

  /// The text from which a value was taken apart or converted, for a field that is really text.
  [[nodiscard]] std::optional<std::string> written(Value value) const;
  /// Whether the value is a whole cell of a CSV file. Its name is then in the header.
  [[nodiscard]] bool is_cell(Value value) const {
    return format_ == TableFormat::csv && value.key_id() != 0 &&
           value.key_offset() < rows_.front().key.offset();
  }
  [[nodiscard]] bool is_json_string(Value value) const {
    return format_ == TableFormat::asset ||
           (format_ != TableFormat::csv && source().text()[value.offset()] == '"');
  }

  /// What we read as it was meant, and Unreal would not.
  [[nodiscard]] const std::vector<std::string>& quirks() const { return quirks_; }

  [[nodiscard]] const Document& document() const { return *document_; }
  [[nodiscard]] const Source& source() const { return document_->source(); }
  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
  [[nodiscard]] const Row* find_row(std::string_view name) const;

  /// What was wrong with the file, short of making it unreadable.
  [[nodiscard]] const std::vector<Finding>& findings() const { return findings_; }

  [[nodiscard]] NameId name_id(std::string_view field) const;
  [[nodiscard]] NameId name_id(KeyId key) const { return ids_by_key_[key]; }
  [[nodiscard]] NameId name_id(Value member) const { return name_id(member.key_id()); }
  /// By id: the `field_key` of every name in the file.
  [[nodiscard]] const std::vector<std::string>& field_keys() const { return field_keys_; }

  void reserve_rows(std::size_t count);
  /// Keeps the row, unless Unreal would drop it for its name; that is a finding.
  void add_row(Row row);
  /// Whether the row that was dropped at this line only repeats the one that was kept.
  [[nodiscard]] bool is_copy_at(int line) const { return copy_lines_.contains(line); }
  void add_finding(Finding finding) { findings_.push_back(std::move(finding)); }

  void add_quirk(std::string quirk) { quirks_.push_back(std::move(quirk)); }
  void declare_struct(std::string_view name) { declared_struct_ = name; }

  /// Whether it is one object, which leaves out every value that equals its C++ default.
  [[nodiscard]] bool is_object() const { return kind >= DataKind::data_asset; }

  DataKind kind = DataKind::data_table;
  AssetFacts asset;

 private:
  std::shared_ptr<const Document> document_;
  TableFormat format_;
  TextAt text_at_;
  std::string declared_struct_;
  std::vector<std::string> quirks_;
  std::vector<Row> rows_;
  std::unordered_map<std::string, std::size_t> rows_by_name_;
  std::vector<Finding> findings_;
  std::set<int> copy_lines_;
  std::vector<std::string> field_keys_;
  std::unordered_map<std::string, NameId> ids_by_name_;
  std::vector<NameId> ids_by_key_;
};

/// One value of a row, or the absence of one, valid while its table stays where it is.
class Field {
 public:
  Field() = default;
  Field(const Table& table, const Row& row)
      : table_(&table), row_(&row), value_(row.fields), present_(true) {}

  explicit operator bool() const { return present_; }
  [[nodiscard]] Value value() const { return present_ ? value_ : Value(); }
  [[nodiscard]] const Table& table() const { return *table_; }
  [[nodiscard]] const Row& row() const { return *row_; }

  /// Nothing unless the value comes from an asset.
  [[nodiscard]] std::optional<Stored> stored() const {
    if (!present_ || table_->format() != TableFormat::asset) return std::nullopt;
    return table_->asset.stored[value_.index()].form;
  }
  /// What `StoredType::name` stands for; empty unless the value comes from an asset.
  [[nodiscard]] std::string_view stored_type() const {
    return stored() ? std::string_view(
                          table_->asset.type_names[table_->asset.stored[value_.index()].name])
                    : std::string_view();
  }

  /// `inner` is any value of the same row.
  [[nodiscard]] Field to(Value inner) const {
    Field field = *this;
    field.value_ = inner;
    return field;
  }

  /// The struct, map or list that holds it. A row holds itself.
  [[nodiscard]] Field owner() const;
  /// The member of a member, and so on. It makes no Field on the way, as copying one is slow.
  [[nodiscard]] Field below(std::span<const NameId> path) const {
    Value reached = value_;
    bool present = present_;
    for (const NameId name : path) {
      const Value member = present ? member_of(reached, name) : Value();
      present = bool(member);
      if (present) reached = member;
    }
    return {table_, row_, reached, present};
  }
  Field operator[](NameId name) const { return below({&name, 1}); }
  Field operator[](std::string_view name) const { return (*this)[table_->name_id(name)]; }

  /// Such as `AttackData[0].HitBoxData`. An absent field has the path and place of its parent.
  [[nodiscard]] std::string path() const { return row_->fields.path_to(value_); }
  [[nodiscard]] Place place() const;
  /// The same, but at the member's name. In CSV that is its header.
  [[nodiscard]] Place key_place() const;

 private:
  Field(const Table* table, const Row* row, Value value, bool present)
      : table_(table), row_(row), value_(value), present_(present) {}

  [[nodiscard]] Value member_of(Value owner, NameId name) const {
    if (name == NameId::unknown || !owner.is_object()) return {};
    for (const Value member : owner) {
      if (table_->name_id(member) == name) return member;
    }
    return {};
  }

  const Table* table_ = nullptr;
  const Row* row_ = nullptr;
  Value value_;
  bool present_ = false;
};

/// `count` is how many values of the column are unknown for the same reason.
Finding unknown_value_finding(const Field& field, std::size_t count = 1);

}  // namespace hitcheck
