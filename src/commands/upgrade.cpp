// Writes each scenario's and profile's migration into its file. A file means the same before and
// after, whatever has become of its bases and children, so a run that is cut short does no harm.
#include <fmt/core.h>

#include "batch/discovery.h"
#include "batch/expansion.h"
#include "batch/kinds.h"
#include "batch/override.h"
#include "commands/answer.h"
#include "core/json_edit.h"
#include "core/json_reader.h"
#include "core/platform.h"
#include "core/wording.h"
#include "load/montages/montage_library.h"
#include "report/json_report.h"
#include "unreal/project/project_files.h"

namespace hitcheck {
namespace {

/// Whether the object has no keys but those, and some other than what any file may have.
bool has_only(Value object, const ObjectKeys& declared) {
  bool telling = false;
  for (const Value member : object) {
    if (member.key() == "$schema") continue;
    if (std::ranges::count(declared.all(), member.key(), &KeyInfo::name) == 0) return false;
    telling = telling || (member.key() != "version" && member.key() != "description");
  }
  return telling;
}

bool is_known_kind(std::string_view name) {
  return std::ranges::count(batch::scenario_kinds(), name, &ScenarioKind::name) > 0;
}

class Upgrade {
 public:
  void add_argument(const FileRef& argument) {
    if (!is_folder(argument.path)) return add(argument, true);
    for (const FileRef& file : project_files(argument)) {
      if (file.extension() == ".json") add(file, false);
    }
  }

  Answer finish(std::vector<Finding> findings) {
    std::vector<std::string> upgraded;
    std::size_t current = 0;
    std::string text;
    for (auto& [path, entry] : files_) {
      if (!entry.migration && !entry.fault) settle(path, entry);
      if (entry.migration && !entry.migration->empty()) write(entry);
      if (entry.fault) {
        findings.push_back(*entry.fault);
      } else if (entry.migration && entry.migration->empty()) {
        ++current;
      } else if (entry.migration) {
        upgraded.emplace_back(entry.file.shown());
        text += fmt::format("Upgraded {}\n", printable(entry.file.shown()));
      }
    }
    if (upgraded.empty() && current == 0 && findings.empty())
      throw InputError(rules::bad_argument, {}, "no scenario or profile was found",
                       "Only those have a newer format.");
    text += fmt::format("{} upgraded to version {}, and {} up to date already.\n",
                        counted(upgraded.size(), "file"), scenario_version, current);
    return {.json = Json::object({{"version", format_version},
                                  {"upgraded", upgraded},
                                  {"up_to_date", current},
                                  {"findings", to_json(findings)}}),
            .text = text,
            .findings = findings,
            .incomplete = count_severity(findings, Severity::error) > 0};
  }

 private:
  struct Entry {
    FileRef file;
    bool is_named = false;  ///< On the command line, and not only found in a folder.
    bool may_be_base = false;
    std::optional<Migration> migration;
    std::optional<Finding> fault;
  };

  void add(const FileRef& file, bool is_named) {
    const auto [at, is_new] = files_.try_emplace(real_path(file.path), Entry{file});
    Entry& entry = at->second;
    entry.is_named = entry.is_named || is_named;
    if (!is_new) return;
    bool is_ours = is_named;
    entry.fault = fault_of(file.place(), [&] { plan(entry, is_ours); });
    if (!entry.fault || is_ours) return;
    entry.fault->rule = rules::skipped_file.id;
    entry.fault->severity = rules::skipped_file.severity;
    entry.fault->message.insert(0, "this file is left as it is: ");
  }

  /// Other tools' files have keys called `kind` and `extends` too. `is_ours` is set once it is
  /// known that this is not one of them.
  void plan(Entry& entry, bool& is_ours) {
    const Loader loader;
    const SourcePtr source = loader.source(entry.file);
    if (trim(source->text()).starts_with('[')) return;
    // One that cannot be parsed is taken for a scenario if it speaks of a kind.
    is_ours = is_ours || source->text().find(R"("kind")") != std::string_view::npos;
    const auto document = parse_json(source).document;
    const Value root = document->root();
    is_ours = entry.is_named || is_known_kind(root.member("kind").text());
    if (batch::looks_like_scenario(root)) {
      batch::ScenarioFile scenario = batch::load_with_bases(loader, entry.file);
      const auto kind = scenario.whole.find("kind");
      entry.may_be_base = !kind;
      if (!kind) return;
      std::ignore = kind->choice(batch::scenario_kinds(), "kind");
      entry.migration = std::move(scenario.migration);
      for (const FileRef& base : loader.inputs()) bases_.insert(real_path(base.path));
    } else if (has_only(root, profile_keys())) {
      // Keys such as `entries` are common, so only a file that reads as a profile is one.
      const Setting owner = batch::override_at("profile", to_utf8(entry.file.path.filename()),
                                               entry.file, entry.file.place());
      std::ignore = Profile::named_by(loader, owner);
      entry.migration = profile_migration(Setting::parse(source));
    } else {
      // A montages file can serve as a base too, and must stay at its own version.
      entry.may_be_base = !has_only(root, montage_file_keys());
    }
  }

  /// A file with no kind is known for a scenario's part only once another extends it.
  void settle(const fs::path& path, Entry& entry) const {
    if (entry.may_be_base && bases_.contains(path)) {
      entry.migration = batch::load_with_bases(Loader(), entry.file).migration;
    } else if (entry.is_named) {
      entry.fault = make_finding(
          rules::skipped_file, entry.file.place(),
          "this file is left as it is, because it is neither a scenario with a kind nor a profile",
          "Configuration, montages, baselines and bases with no kind need no upgrade.");
    }
  }

  static void write(Entry& entry) {
    entry.fault = fault_of(entry.file.place(), [&] {
      const std::string bytes = read_bytes(entry.file);
      const auto source = std::make_shared<const Source>(entry.file, decode_text(bytes));
      replace_file(entry.file, encode_like(bytes, with_members(source, entry.migration.value())));
    });
  }

  std::map<fs::path, Entry> files_;
  std::set<fs::path> bases_;
};

}  // namespace

Answer upgrade(const UpgradeOptions& options) {
  Upgrade work;
  std::vector<Finding> findings;
  for (const fs::path& path : options.paths) {
    if (auto fault =
            fault_of({}, [&] { work.add_argument(FileRef::from_argument(path, options.root)); }))
      findings.push_back(std::move(*fault));
  }
  return work.finish(std::move(findings));
}

}  // namespace hitcheck
