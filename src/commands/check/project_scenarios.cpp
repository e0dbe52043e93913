#include "commands/check/project_scenarios.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include "batch/kinds.h"
#include "commands/coverage.h"
#include "commands/steps_on_assets.h"
#include "core/json_reader.h"
#include "core/text.h"
#include "core/wording.h"
#include "load/attacks/asset_attack.h"
#include "unreal/project/project_files.h"

namespace hitcheck {
namespace {

std::vector<std::string> kind_names() {
  std::vector<std::string> kinds;
  for (const ScenarioKind& kind : batch::scenario_kinds()) kinds.emplace_back(kind.name);
  return kinds;
}

/// A project also holds other tools' JSON, and some of that has a `kind` or `extends` too.
bool is_our_scenario(const Loader& loader, const FileRef& file) {
  static const std::vector<std::string> kinds = kind_names();
  static const RE2 our_kind(fmt::format(R"re("kind"\s*:\s*"({})")re", join(kinds, "|")));
  static const RE2 extends(R"("extends"\s*:[\s\[]*"[^"]*\.json")");
  bool is_ours = false;
  // If the file is damaged, what its text seems to say stands.
  std::ignore = fault_of({}, [&] {
    const SourcePtr source = loader.source(file);
    const std::string_view text = trim(source->text());
    if (text.starts_with('[')) return;
    const bool extends_a_file = RE2::PartialMatch(text, extends);
    is_ours = extends_a_file || RE2::PartialMatch(text, our_kind);
    const auto document = parse_json(source).document;
    const Value root = document->root();
    is_ours = root.member("kind")
                  ? likely_meant(root.member("kind").text(), kinds).has_value()
                  : (extends_a_file && !root.member("compilerOptions")) || root.member("expect");
  });
  return is_ours;
}

}  // namespace

ProjectScenarios find_project_scenarios(const Loader& loader, const FileRef& folder,
                                        const linting::Config& config, const RunOptions& options) {
  const auto is_excluded = [&](const fs::path& path) { return linting::is_excluded(config, path); };
  const fs::path out = normal_path(options.out);
  std::vector<Finding> skipped;  // The search for tables reports them.
  std::vector<FileRef> files = project_files(
      folder, [&](const fs::path& inner) { return inner != out; }, &skipped);
  std::erase_if(files, [&](const FileRef& file) {
    return is_excluded(file.path) || file.stem().starts_with("._") ||
           (file.extension() == ".json" && !is_our_scenario(loader, file));
  });
  ProjectScenarios found;
  found.all = batch::scenarios_among(folder, files, options, found.findings);
  found.own = found.all.size();

  FlagOptions from_flags{options};
  from_flags.run.paths = {folder.path};
  from_flags.run.root = folder.root;
  if (std::ranges::count(files, ".uasset", &FileRef::extension) > 0) {
    for (batch::Scenario& attack : asset_scenarios(loader, from_flags, found.findings)) {
      if (!is_excluded(attack.file.path)) found.all.push_back(std::move(attack));
    }
  }
  found.attacks = found.all.size() - found.own;
  std::erase_if(found.findings, [&](const Finding& finding) {
    return finding.rule == rules::no_attack.id ||
           is_excluded(folder.root / path_from_utf8(finding.file));
  });

  for (const FileRef& file : files) {
    if (file.extension() != ".umap") continue;
    found.all.push_back(coverage_scenario(file.path, from_flags));
    found.all.back().file = file;
  }
  batch::give_own_names(found.all);
  return found;
}

}  // namespace hitcheck
