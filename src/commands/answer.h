// The commands that are not part of the public API. Each throws InputError if it cannot run.
#pragma once

#include "commands/from_flags.h"
#include "core/json.h"
#include "hitcheck/hitcheck.h"

namespace hitcheck {

struct Answer {
  Json json;
  std::string text;
  std::vector<Finding> findings;
  std::string markdown;
  bool differs = false;
  bool incomplete = false;  ///< Some of the work could not be done, and the findings say why.
};

struct DiffOptions {
  std::vector<std::filesystem::path>
      paths;  ///< The old and the new, or the arguments that git gives.
  bool for_git = false;
  std::filesystem::path root;
  std::vector<std::filesystem::path> headers;
  std::string encoding;
  std::string key;
  // For two output folders: a number has moved if it changed by more than both.
  double threshold = 1e-9;
  double min_change = 0;
  bool all_changes = false;   ///< Also those of many fights that chance explains.
  std::filesystem::path out;  ///< For pictures.
};
Answer diff(const DiffOptions& options);

struct MergeOptions {
  std::vector<std::filesystem::path> folders;
  std::filesystem::path out;
};
/// A fault comes back as a finding, as from `run`.
RunResult merge(const MergeOptions& options);

struct SchemaOptions {
  std::string kind;
};
Answer schema(const SchemaOptions& options);

struct UpgradeOptions {
  std::vector<std::filesystem::path> paths;
  std::filesystem::path root;
};
Answer upgrade(const UpgradeOptions& options);

struct ExplainOptions {
  std::string rule;  ///< Empty for a list of all.
};
Answer explain(const ExplainOptions& options);

struct InspectOptions {
  LintOptions table;  ///< With one path.
  std::string bone;   ///< Whose speed suggests each clip's window.
  std::optional<double> unit;
  std::vector<std::string> sockets;  ///< Whose places are shown, at each of `times`.
  std::vector<double> times;
  std::string clip;
  std::vector<Flag> performer;  ///< Who plays an Unreal animation.
};
Answer inspect(const InspectOptions& options);

struct InitOptions {
  LintOptions project;   ///< With one folder, or none for the current one.
  bool example = false;  ///< Writes the example game there instead.
  bool combat = false;   ///< Drafts a profile and a duel instead.
  // With these, a montages file is drafted instead.
  std::filesystem::path table;
  std::filesystem::path animation;
  std::filesystem::path profile;
};
Answer init(const InitOptions& options);

}  // namespace hitcheck
