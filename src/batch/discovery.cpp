#include "batch/discovery.h"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "batch/expansion.h"
#include "batch/output_folder.h"
#include "batch/override.h"
#include "core/json_reader.h"
#include "core/text.h"
#include "core/wording.h"
#include "load/presets/presets.h"
#include "load/scenario_keys.h"

namespace hitcheck::batch {
namespace {

constexpr Rule duplicate_scenario{"duplicate-scenario", Severity::error};

class Search {
 public:
  Search(const RunOptions& options, std::vector<Finding>& findings)
      : options_(options), findings_(findings) {}

  void add_argument(const FileRef& argument) {
    if (is_folder(argument.path)) return add_folder(argument);
    add(argument, argument.stem());
  }

  /// Those of a folder's files that are scenarios.
  void add_files(const FileRef& folder, std::span<const FileRef> files) {
    for (const FileRef& file : files) {
      if (file.extension() != ".json" || file.stem().starts_with('_') ||
          file.stem().starts_with('.') || !is_scenario(file))
        continue;
      std::string name = to_utf8(file.path.lexically_relative(folder.path).replace_extension());
      std::ranges::replace(name, '/', '.');
      add(file, name);
    }
  }

  std::vector<Scenario> take() {
    std::vector<Scenario> sorted;
    sorted.reserve(by_name_.size());
    for (auto& [key, scenario] : by_name_) sorted.push_back(std::move(scenario));
    return sorted;
  }

 private:
  void add_folder(const FileRef& folder) {
    const fs::path out = options_.out.empty() ? fs::path() : normal_path(options_.out);
    add_files(folder, files_below(
                          folder, [&](const fs::path& inner) { return inner != out; }, &findings_));
  }

  /// A damaged file counts unless it is plainly a table, so that no scenario drops out unnoticed.
  bool is_scenario(const FileRef& file) {
    try {
      const SourcePtr source = loader_.source(file);
      if (trim(source->text()).starts_with('[')) return false;
      const auto document = parse_json(source).document;
      const Value root = document->root();
      if (looks_like_scenario(root)) return true;
      if (!root.member("results") && (root.member("expect") || root.member("Kind"))) {
        findings_.push_back(make_finding(
            rules::skipped_file, root.place(), R"(this file is not run, because it has no "kind")",
            "Add one, or start the file's name with _ to keep it out."));
      }
      return false;
    } catch (const InputError&) {
      return true;
    }
  }

  void load(Scenario& scenario, std::span<const Setting> changes) const {
    scenario.setting = with_overrides(load_with_bases(loader_, scenario.file).whole, changes);
    const auto name = keys<ScenarioKeys>().name.in(scenario.setting);
    if (!name) return;
    if (folder_name(name->text()) != name->text()) {
      name->fail(
          fmt::format("the name {} cannot be that of the report's folder", quote(name->text())),
          fmt::format("Use one such as {}.", quote(folder_name(name->text()))));
    }
    scenario.name = name->text();
  }

  void add(const FileRef& file, const std::string& default_name) {
    if (!seen_.insert(file.path).second) return;
    Scenario scenario{folder_name(default_name), file};
    std::vector<MatrixCell> cells;
    std::vector<Setting> changes;
    scenario.fault = fault_of(file.place(), [&] {
      changes = read_overrides(options_.overrides, file);
      load(scenario, changes);
      // A cell has no matrix of its own, or each would take as long to read as all of them.
      changes.push_back(override_at("matrix", Json(), file, file.place()));
      cells = expand_matrix(scenario.setting, options_.overrides);
    });
    if (scenario.fault) list(scenario);
    for (const auto& [suffix, setting] : cells)
      list({folder_name(scenario.name + suffix), file,
            suffix.empty() ? setting : with_overrides(setting, changes)});
  }

  void list(const Scenario& scenario) {
    // Names that differ only in case are one folder on Windows and macOS.
    const auto [taken, is_new] = by_name_.try_emplace(lower(scenario.name), scenario);
    if (is_new) return;
    findings_.push_back(
        make_finding(duplicate_scenario, scenario.file.place(),
                     fmt::format("this scenario is not run, because {} has the name {} too",
                                 taken->second.file.shown(), quote(scenario.name)),
                     R"(Give one of them a "name" of its own.)"));
  }

  Loader loader_;
  const RunOptions& options_;
  std::vector<Finding>& findings_;
  std::set<fs::path> seen_;
  std::map<std::string, Scenario> by_name_;
};

}  // namespace

bool looks_like_scenario(Value root) {
  const Value base = root.member("extends");
  return !root.member("results") && (root.member("kind") || (base && !is_preset(base.text())));
}

std::vector<Scenario> find_scenarios(const RunOptions& options, std::vector<Finding>& findings) {
  Search search(options, findings);
  ArgumentFinder arguments;
  for (const fs::path& path : options.paths) {
    try {
      search.add_argument(arguments.find(path, options.root));
    } catch (const InputError& error) {
      findings.push_back(error.finding());
    }
  }
  return search.take();
}

std::vector<Scenario> scenarios_among(const FileRef& folder, std::span<const FileRef> files,
                                      const RunOptions& options, std::vector<Finding>& findings) {
  Search search(options, findings);
  search.add_files(folder, files);
  return search.take();
}

void give_own_names(std::span<Scenario> scenarios) {
  std::map<std::string, int> uses;
  for (Scenario& scenario : scenarios) {
    if (const int use = ++uses[lower(scenario.name)]; use > 1)
      scenario.name += fmt::format(" ({})", use);
  }
}

}  // namespace hitcheck::batch
