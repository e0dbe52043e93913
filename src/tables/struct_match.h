// Which C++ struct a table's rows are, and which property each of its fields fills.
#pragma once

#include <unordered_map>

#include "tables/table.h"
#include "unreal/headers/schema.h"

namespace hitcheck {

/// The struct that the file names, or else the one whose properties are most like its columns.
/// Null if none is close, or if two are equally so.
const StructType* match_struct(const Table& table, const Schema& schema);

/// With or without its leading F.
const StructType* struct_named(const Schema& schema, const std::string& name);

/// Remembers, for one table, the property behind each name of each struct.
class PropertyIndex {
 public:
  explicit PropertyIndex(const Table& table) : table_(table) {}

  /// Null if the struct has no such property.
  const Property* find(const StructType& type, Value member);

 private:
  const Table& table_;
  std::unordered_map<const StructType*, std::unordered_map<NameId, const Property*>> known_;
};

}  // namespace hitcheck
