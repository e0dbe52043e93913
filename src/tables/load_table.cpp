#include "tables/load_table.h"

#include "tables/json_table.h"

namespace hitcheck {

bool has_table_extension(const FileRef& file) {
  return file.extension() == ".json";
}

TablePtr load_table(const FileRef& file) {
  if (!has_table_extension(file)) {
    throw InputError(rules::not_a_table, file.place(), "hitcheck reads tables from .json files",
                     "In Unreal, right-click the DataTable and choose Export as JSON.");
  }
  return std::make_shared<const Table>(read_json_table(load_source(file)));
}

}  // namespace hitcheck
