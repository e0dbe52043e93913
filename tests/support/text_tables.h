// Tables made from text in memory, for tests that need no file.
#pragma once

#include <string>

#include "tables/csv_table.h"
#include "tables/json_table.h"

namespace hitcheck::test {

inline Table csv_table_from(const std::string& text, const std::string& file_name = "t.csv") {
  return read_csv_table(source_from_text(text, file_name, {file_name, {}}), "");
}

inline Table json_table_from(const std::string& text) {
  return read_json_table(source_from_text(text, "t.json"), "");
}

}  // namespace hitcheck::test
