#include "load/migration.h"

#include <algorithm>

#include "core/json.h"
#include "load/keys/value_form.h"

namespace hitcheck {
namespace {

struct OldDefault {
  std::string key;
  Json value;
  Words kinds;
};

/// All are keys of the scenario itself. One on each observer would not reach those that a child, a
/// matrix or --set adds.
const std::vector<OldDefault>& old_defaults() {
  static const std::vector<OldDefault> defaults{
      {"sight", "plane", {"sight"}},         {"cone", "upright", {"sight"}},
      {"agent_radius", 0, {"sight"}},        {"compare_3d", true, {"sight"}},
      {"paths", false, {"sight", "combat"}}, {"recommend_by", "all_misses", {"melee"}},
      {"max_miss_rate", 0, {"melee"}},       {"preset", "sonheim", {"melee", "damage", "combat"}},
  };
  return defaults;
}

bool is_current(const Setting& file) {
  return check_version(file, scenario_version) == scenario_version;
}

}  // namespace

// The file that names the kind gets the old defaults, and those that extend it inherit them.
Migration scenario_migration(const Setting& file, const std::optional<Setting>& bases) {
  if (is_current(file)) return {};
  Migration migration{{"version", scenario_version}};
  const auto kind = file.find("kind");
  if (!kind || kind->kind() != ValueKind::string) return migration;
  for (const auto& [key, value, kinds] : old_defaults()) {
    if (file.find(key)) continue;
    const bool applies = std::ranges::count(kinds, kind->text()) > 0;
    const bool inherited = bases && bases->find(key);
    // A base of another kind has keys that this kind would refuse.
    if (applies != inherited) migration.emplace_back(key, applies ? value : Json());
  }
  return migration;
}

Migration profile_migration(const Setting& file) {
  if (is_current(file)) return {};
  Migration migration{{"version", scenario_version}};
  if (!file.find("extends")) migration.emplace_back("extends", "sonheim");
  return migration;
}

Setting migrated(const Setting& file, const Migration& migration) {
  if (migration.empty()) return file;
  return file.overlaid(Setting::parse(
      source_made_from(one_line(json_object(migration)), file.place(), file.written_in())));
}

}  // namespace hitcheck
