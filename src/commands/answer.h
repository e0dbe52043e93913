// The commands that are not part of the public API. Each throws InputError if it cannot run.
#pragma once

#include "core/json.h"
#include "hitcheck/hitcheck.h"

namespace hitcheck {

struct Answer {
  Json json;
  std::string text;
  std::vector<Finding> findings;
  std::string markdown;
  bool differs = false;
};

struct DiffOptions {
  std::vector<std::filesystem::path>
      paths;  ///< The old and the new, or the arguments that git gives.
  bool for_git = false;
  std::filesystem::path root;
  std::vector<std::filesystem::path> headers;
  std::string encoding;
  std::string key;
};
Answer diff(const DiffOptions& options);

struct ExplainOptions {
  std::string rule;  ///< Empty for a list of all.
};
Answer explain(const ExplainOptions& options);

struct InspectOptions {
  LintOptions table;  ///< With one path.
  std::string bone;   ///< Whose speed suggests each clip's window.
  std::optional<double> unit;
};
Answer inspect(const InspectOptions& options);

struct InitOptions {
  LintOptions project;  ///< With one folder, or none for the current one.
  // With these, a montages file is drafted instead.
  std::filesystem::path table;
  std::filesystem::path animation;
  std::filesystem::path profile;
};
Answer init(const InitOptions& options);

}  // namespace hitcheck
