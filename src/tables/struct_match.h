// Which C++ struct a table's rows are, and which property each of its fields fills.
#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "tables/table.h"
#include "unreal/headers/schema.h"

namespace hitcheck {

struct StructMatch {
  const StructType* type = nullptr;  ///< Null if none is close, or if two are equally so.
  bool is_guess = false;             ///< The columns fit too loosely to be sure of it.
};

/// The struct that the file names, or else the one whose properties are most like its columns.
StructMatch match_struct(const Table& table, const Schema& schema);
/// The second of those alone.
StructMatch match_columns(const Table& table, const Schema& schema);

/// With or without its leading F.
const StructType* struct_named(const Schema& schema, const std::string& name);

/// Remembers, for one table, the property behind each name of each struct.
class PropertyIndex {
 public:
  explicit PropertyIndex(const Table& table) : table_(table) {}

  /// By `Value::key_id`; null where the struct has no property of that name. A display name is
  /// none, and only CSV loses the spaces in a name.
  std::span<const Property* const> of(const StructType& type);
  const Property* find(const StructType& type, Value member) { return of(type)[member.key_id()]; }

 private:
  const Table& table_;
  std::unordered_map<const StructType*, std::vector<const Property*>> known_;
};

}  // namespace hitcheck
