#include "lint/config/starter_config.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/json.h"
#include "core/numbers.h"
#include "core/text.h"
#include "lint/team/team_checks.h"
#include "tables/value_survey.h"
#include "unreal/names.h"

namespace hitcheck::linting {
namespace {

/// By the path of a field, at any depth: the names that it holds.
using NamesByPath = std::map<std::string, std::set<std::string>>;

void collect_names(Value value, const std::string& path, const Row& row, NamesByPath& names) {
  for (const Value child : value) {
    if (child != row.key && child.key().find_first_of(".[@*") == std::string_view::npos) {
      collect_names(child,
                    value.is_array()
                        ? path
                        : fmt::format("{}{}{}", path, path.empty() ? "" : ".", child.key()),
                    row, names);
    }
  }
  if (!value.is_container() && !is_none(trim(value.text())))
    names[path].insert(value_key(value.text()));
}

class Starter {
 public:
  Starter(const TableSet& set, fs::path folder) : folder_(std::move(folder)) {
    for (const LintedTable& entry : set.tables) {
      if (!entry.counts()) continue;
      tables_.push_back(&entry);
      for (const Row& row : entry.table->rows()) row_names_[&entry].insert(value_key(row.name));
    }
  }

  [[nodiscard]] std::string struct_lines() const {
    std::string lines;
    for (const LintedTable* entry : tables_) {
      if (entry->row_struct != nullptr)
        lines += fmt::format("    {{\"table\": {}, \"struct\": \"{}\"}},\n", name_of(*entry),
                             entry->row_struct->name);
    }
    return lines;
  }

  [[nodiscard]] std::string reference_lines() const {
    std::string lines;
    for (const LintedTable* entry : tables_) {
      NamesByPath names;
      for (const Row& row : entry->table->rows()) collect_names(row.fields, "", row, names);
      for (const auto& [path, values] : names) lines += reference_line(*entry, path, values);
    }
    return lines;
  }

 private:
  /// The file's stem if that names it alone, else its path.
  [[nodiscard]] std::string name_of(const LintedTable& entry) const {
    const std::string stem = entry.file.stem();
    const auto is_named = [&](const LintedTable* other) {
      return std::ranges::any_of(
          other->file.path.lexically_relative(folder_),
          [&](const fs::path& part) { return equal_ignoring_case(to_utf8(part.stem()), stem); });
    };
    return one_line(Json(std::ranges::count_if(tables_, is_named) == 1
                             ? stem
                             : "./" + to_utf8(entry.file.path.lexically_relative(folder_))));
  }

  /// Numbers match row names by chance too often to count.
  [[nodiscard]] std::string reference_line(const LintedTable& entry, const std::string& path,
                                           const std::set<std::string>& values) const {
    const LintedTable* best = nullptr;
    std::size_t most = 1;
    for (const LintedTable* target : tables_) {
      const auto known = row_names_.find(target);
      if (known == row_names_.end() ||
          (target == &entry && values.size() == entry.table->rows().size()))
        continue;
      const auto found =
          static_cast<std::size_t>(std::ranges::count_if(values, [&](const std::string& value) {
            return !parse_number(value) && known->second.contains(value);
          }));
      if (found <= most) continue;
      best = target;
      most = found;
    }
    if (best == nullptr || 4 * most < 3 * values.size()) return "";
    const std::string rule = fmt::format(R"({{"table": {}, "field": {}, "reference": {}}},)",
                                         name_of(entry), one_line(Json(path)), name_of(*best));
    return most == values.size()
               ? fmt::format("    {}\n", rule)
               : fmt::format("    // Only {} of {} values are found there:\n    // {}\n", most,
                             values.size(), rule);
  }

  fs::path folder_;
  std::vector<const LintedTable*> tables_;
  std::map<const LintedTable*, std::set<std::string>> row_names_;
};

}  // namespace

std::string starter_config(const TableSet& set, const fs::path& folder, const Config& config) {
  const Starter starter(set, folder);
  std::string given;
  if (config.headers) {
    const auto relative = [&](const fs::path& path) {
      return to_utf8(path.lexically_relative(folder));
    };
    given += fmt::format("  \"headers\": {},\n", one_line(json_array(*config.headers, relative)));
  }
  if (!config.profile.encoding.empty())
    given += fmt::format("  \"encoding\": {},\n", one_line(Json(config.profile.encoding)));
  return fmt::format(R"(// Settings for `hitcheck lint`. `hitcheck explain` lists the rules.
{{
  "version": 1,
{}  // Files and folders that are not DataTables.
  "exclude": [],
  // The struct that each table's columns fit today.
  "tables": [
{}  ],
  // Your own rules. The references were found in the data; remove any that is a coincidence.
  // Also: required, unique, range, size, one_of, pattern and compare.
  "rules": [
{}    // {{"table": "DT_Items", "field": "Price", "range": {{"min": 0}}}},
  ],
  // "missing-field": "off"
  "severity": {{}},
  // {{"rule": "min-above-max", "table": "DT_Items", "row": "Joke", "reason": "Rolls backwards on purpose."}}
  "suppress": []
}}
)",
                     given, starter.struct_lines(), starter.reference_lines());
}

}  // namespace hitcheck::linting
