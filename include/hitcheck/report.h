#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "hitcheck/finding.h"

namespace hitcheck {

enum class Status {
  pass,
  fail,   ///< An expectation was not met.
  error,  ///< The scenario could not be run; a finding says why.
};

/// One of a scenario's main results, for people.
struct KeyFigure {
  std::string label;
  std::string value;
};

/// The outcome of one scenario.
struct Report {
  std::string name;
  std::string kind;  ///< Empty if it could not be read.
  std::string file;
  std::string description;
  Status status = Status::error;
  std::string headline;  ///< The main result in words.
  std::vector<Finding> findings;
  std::vector<std::string> images;  ///< File names, beside report.json.
  std::string json;                 ///< The text of report.json, with the results and expectations.
  std::string details;  ///< The results as plain text, for the kinds that have such a form.
  std::vector<std::string> files;  ///< Others beside report.json, such as a grid as CSV.
  std::string detailed_rule;       ///< The rule, if any, whose findings `details` already explains.
  std::vector<KeyFigure> figures;
  std::string root_in_repository;  ///< As in `LintResult`.
};

/// One of `count` parts of a batch, counted from 1.
struct Shard {
  int index = 1;
  int count = 1;
};

/// What `merge` needs to know of a shard.
struct ShardRecord : Shard {
  std::string batch;                          ///< Equal among the shards of one batch.
  std::map<std::string, std::string> inputs;  ///< A digest of each file that its scenarios name.
};

struct RunResult {
  std::vector<Report> reports;    ///< Sorted by name, or as in `overview`.
  std::vector<Finding> findings;  ///< About the run itself. An error means that it is incomplete.
  std::optional<ShardRecord> shard;
  std::string overview;  ///< For `steps` on a project: a table of its attacks, as plain text.
};

struct TableSummary {
  std::string file;
  std::size_t rows = 0;
  std::string row_struct;  ///< Empty if it is not known. For an object, its class.
  std::string kind;        ///< `data_table`, `curve_table`, `data_asset` or `blueprint`.
  /// The columns that were taken for something, each with its role, such as `id` or `cooldown`.
  std::vector<std::pair<std::string, std::string>> roles;
  std::string layout;  ///< Such as `skills`, if the rules of the game profile were applied to it.
};

/// A CSV or JSON file that a search did not take for a table.
struct PassedOver {
  std::string file;
  std::string reason;
};

struct LintResult {
  std::vector<TableSummary> tables;
  std::vector<Finding> findings;
  /// False if an argument or the configuration was unusable, no table was found, or memory ran out.
  bool complete = true;
  std::size_t suppressed = 0;                  ///< Findings left out by the configuration.
  std::size_t baselined = 0;                   ///< Findings left out by the baseline.
  std::map<std::string, std::string> sources;  ///< By asset: the text that it was imported from.
  std::vector<PassedOver> passed_over;
  /// The folder from which the paths count, as a path from the top of its git checkout. Empty at
  /// the top, outside a checkout, and if the options gave the root.
  std::string root_in_repository;
};

}  // namespace hitcheck
