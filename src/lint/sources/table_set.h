// The tables of one lint run, each with what its project tells about it.
#pragma once

#include "lint/config/config.h"
#include "tables/load_table.h"
#include "unreal/project/project_files.h"

namespace hitcheck::linting {

struct LintedTable {
  /// A table that is only `needed` is read for a rule or a reference, and is not reported on.
  enum class Origin { needed, found, named };

  FileRef file;
  Origin origin = Origin::found;
  TablePtr table;  ///< Null if the file is damaged or no table.
  bool damaged = false;
  std::shared_ptr<const Schema> schema;
  const StructType* row_struct = nullptr;
  std::shared_ptr<const AssetIndex> assets;
  std::optional<Role> role;  ///< As configured.
  std::vector<Finding> findings;
  std::optional<fs::path> text_twin;  ///< For an asset: the text that it was imported from.
  bool repeats = false;  ///< All its rows are checked in that text, or in a composite's parents.

  [[nodiscard]] bool reported() const { return origin != Origin::needed; }
  /// Whether it stands for itself in checks across tables. Of a pair, the text does.
  [[nodiscard]] bool counts() const { return table && !text_twin && !repeats; }
};

class TableSet {
 public:
  /// Sorted by path. Throws InputError for a fault of the configuration.
  TableSet(const Loader& files, std::span<const FileRef> inputs, const Config& config, int jobs);

  const Loader& loader;
  std::vector<LintedTable> tables;
  std::vector<Finding> findings;  ///< About files that may or may not be tables.

  /// The tables, damaged ones too, that a pattern names. Throws InputError if there are none.
  [[nodiscard]] std::vector<const LintedTable*> named_by(const FilePattern& pattern) const;

  /// The files under the configuration that may be tables, and that this run does not check.
  [[nodiscard]] const std::vector<fs::path>& unchecked() const { return unchecked_; }

  /// Adds a finding to the table that holds `field`.
  void report(const Field& field, Finding finding);
  void report(const Rule& rule, const Field& field, std::string message, std::string hint) {
    report(field, make_finding(rule, field.place(), std::move(message), std::move(hint)));
  }

 private:
  void collect(std::span<const FileRef> inputs, const Config& config);
  void add_needed(const Config& config, const FileRef& config_file,
                  std::map<fs::path, LintedTable>& by_path);
  void add_recorded_sources(const Config& config);
  void attach_projects(const Config& config);
  void pair_assets(const Config& config);

  std::vector<fs::path> projects_;  // Those below the searched folders.
  std::vector<fs::path> unchecked_;
  std::vector<std::string> all_stems_;  // For hints.
};

}  // namespace hitcheck::linting
