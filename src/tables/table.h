// A DataTable, whatever file it came from. Every value, however nested, knows its place.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/document.h"

namespace hitcheck {

namespace rules {
inline constexpr Rule not_a_table{"not-a-table", Severity::error};
inline constexpr Rule dropped_row{"dropped-row", Severity::error};
inline constexpr Rule duplicate_row{"duplicate-row", Severity::error};
inline constexpr Rule min_above_max{"min-above-max", Severity::error};
}  // namespace rules

struct Row {
  std::string name;  ///< As authored.
  Value fields;      ///< An object.
  Value key;         ///< Where the name is written.
};

/// Within one table, every spelling of a field's name has the same id.
enum class NameId : std::uint32_t { unknown = 0xFFFFFFFF };

class Table {
 public:
  explicit Table(std::shared_ptr<const Document> document);

  [[nodiscard]] const Source& source() const { return document_->source(); }
  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
  [[nodiscard]] const Row* find_row(std::string_view name) const;

  /// What was wrong with the file, short of making it unreadable.
  [[nodiscard]] const std::vector<Finding>& findings() const { return findings_; }

  [[nodiscard]] NameId name_id(std::string_view field) const;
  [[nodiscard]] NameId name_id(Value member) const { return ids_by_key_[member.key_id()]; }
  /// By id: the `field_key` of every name in the file.
  [[nodiscard]] const std::vector<std::string>& field_keys() const { return field_keys_; }

  /// Keeps the row, unless Unreal would drop it for its name; that is a finding.
  void add_row(Row row);
  void add_finding(Finding finding) { findings_.push_back(std::move(finding)); }

 private:
  std::shared_ptr<const Document> document_;
  std::vector<Row> rows_;
  std::unordered_map<std::string, std::size_t> rows_by_name_;
  std::vector<Finding> findings_;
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

  /// `inner` is any value of the same row.
  [[nodiscard]] Field to(Value inner) const {
    Field field = *this;
    field.value_ = inner;
    return field;
  }

  Field operator[](NameId name) const {
    if (name != NameId::unknown && value().is_object()) {
      for (const Value member : value_) {
        if (table_->name_id(member) == name) return to(member);
      }
    }
    Field absent = *this;
    absent.present_ = false;
    return absent;
  }
  Field operator[](std::string_view name) const { return (*this)[table_->name_id(name)]; }

  /// Such as `AttackData[0].HitBoxData`. An absent field has the path and place of its parent.
  [[nodiscard]] std::string path() const { return row_->fields.path_to(value_); }
  [[nodiscard]] Place place() const;

 private:
  const Table* table_ = nullptr;
  const Row* row_ = nullptr;
  Value value_;
  bool present_ = false;
};

}  // namespace hitcheck
