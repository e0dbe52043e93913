// hitcheck.json, with what the command line lays over it.
#pragma once

#include <map>

#include "hitcheck/hitcheck.h"
#include "lint/config/team_rule.h"
#include "load/game/profile.h"

namespace hitcheck::linting {

/// Which of the skill rules apply to a table.
enum class Role { none, skills, characters, bags, items };

inline constexpr auto role_names = std::to_array<Named<Role>>({{"none", Role::none},
                                                               {"skills", Role::skills},
                                                               {"characters", Role::characters},
                                                               {"bags", Role::bags},
                                                               {"items", Role::items}});

struct TableEntry {
  FilePattern table;
  std::optional<Setting> row_struct;  ///< A name, or null for none.
  std::optional<Setting> key;
  std::optional<Role> role;
};

struct Suppression {
  Setting source;
  std::string rule;
  std::optional<FilePattern> table;
  std::string row;  ///< This and the field are globs; empty for any.
  std::string field;
};

struct Config {
  std::optional<FileRef> file;
  Profile profile = Profile::standard();
  std::vector<FilePattern> excluded;
  std::optional<std::vector<fs::path>> headers;
  std::optional<fs::path> content;
  std::optional<Setting> montages;  ///< The owner of that key.
  std::optional<FileRef> baseline;
  std::vector<TableEntry> tables;
  std::vector<TeamRule> rules;
  std::map<std::string, std::optional<Severity>> severities;  ///< None for a rule that is off.
  std::vector<Suppression> suppressions;
};

inline constexpr const char* config_name = "hitcheck.json";

[[nodiscard]] bool is_excluded(const Config& config, const fs::path& file);

/// Throws InputError.
Config load_config(const Loader& loader, const LintOptions& options,
                   std::span<const FileRef> inputs);

}  // namespace hitcheck::linting
