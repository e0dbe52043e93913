// The tables of one lint run: found, read, paired, and matched to their structs.
#pragma once

#include <unordered_map>

#include "lint/sources/linted_table.h"

namespace hitcheck::linting {

class TableSet {
 public:
  /// Sorted by path. Throws InputError for a fault of the configuration.
  TableSet(const Loader& files, std::span<const FileRef> inputs, const Config& config, int jobs);
  TableSet(const TableSet&) = delete;
  TableSet& operator=(const TableSet&) = delete;

  const Loader& loader;
  std::vector<LintedTable> tables;
  std::vector<ProjectTables> projects;
  std::vector<Finding>
      findings;  ///< About the configuration, and files that may or may not be tables.

  /// The tables, damaged ones too, that a pattern names. An asset stands for its text. Throws
  /// InputError if there are none, and warns of each part of a list that names none.
  std::vector<const LintedTable*> named_by(const FilePattern& pattern);
  /// Null if the file is none of the tables.
  [[nodiscard]] const LintedTable* at(const fs::path& file) const;
  /// Whether the name, as a pattern, would match only one file that counts.
  [[nodiscard]] bool is_unique_name(std::string_view name) const;
  /// The table of this name in the project of `user`; null unless there is just one.
  [[nodiscard]] const LintedTable* only_table_named(std::string_view name,
                                                    const LintedTable& user) const;
  /// The files that may be tables, and that this run does not check.
  [[nodiscard]] const std::vector<fs::path>& unchecked() const { return unchecked_; }

  /// Says that a team's rule checks this field's range, references or repeats, so that nothing is
  /// guessed about them.
  void leave_to_team(const LintedTable& entry, std::string_view field);

  [[nodiscard]] const LintedTable& owner_of(const Table& table) const {
    return *owners_.at(&table);
  }
  /// Adds a finding to the table that holds `field`.
  void report(const Field& field, Finding finding);
  void report(const Rule& rule, const Field& field, std::string message, std::string hint) {
    report(field, make_finding(rule, field.place(), std::move(message), std::move(hint)));
  }

 private:
  void configure(const Config& config);
  void add_recorded_sources(const Config& config);
  void sort_into_projects();
  void check_given_keys();

  FileIndex index_;
  std::unordered_map<const Table*, LintedTable*> owners_;
  std::vector<fs::path> unchecked_;
  std::vector<std::string> all_stems_;  // For hints.
};

}  // namespace hitcheck::linting
