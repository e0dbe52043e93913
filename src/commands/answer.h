// The commands that are not part of the public API. Each throws InputError if it cannot run.
#pragma once

#include "core/json.h"
#include "hitcheck/hitcheck.h"

namespace hitcheck {

struct Answer {
  Json json;
  std::string text;
  std::vector<Finding> findings;
};

struct ExplainOptions {
  std::string rule;  ///< Empty for a list of all.
};
Answer explain(const ExplainOptions& options);

struct InspectOptions {
  LintOptions table;  ///< With one path.
};
Answer inspect(const InspectOptions& options);

struct InitOptions {
  LintOptions project;  ///< With one folder, or none for the current one.
};
Answer init(const InitOptions& options);

}  // namespace hitcheck
