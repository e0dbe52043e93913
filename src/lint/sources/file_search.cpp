#include "lint/sources/file_search.h"

#include <algorithm>
#include <array>

#include "core/json.h"
#include "core/text.h"

namespace hitcheck::linting {
namespace {

/// What /Game/ stands for in a table that lies in no project.
std::optional<fs::path> content_above(const FileRef& table) {
  const auto found = folder_above(table.path.parent_path(), [&](const fs::path& at) {
    return at.filename() == "Content" || at == table.root;
  });
  return found && found->filename() == "Content" ? found : std::nullopt;
}

/// A run's summary, a scenario's report, or a file that one lists.
bool is_our_output(const FileRef& file) {
  const auto text_of = [&](const char* name) {
    const FileRef beside{file.path.parent_path() / name, file.root};
    std::string text;
    if (is_file(beside.path)) std::ignore = fault_of({}, [&] { text = read_bytes(beside); });
    return text;
  };
  if (file.extension() == ".uasset") return false;
  const std::string name = to_utf8(file.path.filename());
  if (name == "summary.json")
    return text_of("index.html").find("<title>hitcheck") != std::string::npos;
  const std::string report = text_of("report.json");
  const std::size_t end = report.rfind("\n  \"expectations\": [");
  return end != std::string::npos &&
         (name == "report.json" || report.find(one_line(Json(name)), end) != std::string::npos);
}

class FileSearch {
 public:
  using Origin = LintedTable::Origin;

  FileSearch(const Loader& loader, const Config& config, std::vector<Finding>& findings)
      : loader_(loader), config_(config), findings_(findings) {}

  void add(const FileRef& file, Origin origin) {
    if (is_excluded(config_, file.path)) return;
    Origin& known = files_.try_emplace(file.path, LintedTable{file, origin}).first->second.origin;
    known = std::max(known, origin);
  }

  void add_folder(const FileRef& folder, Origin origin) {
    if (folder_above(folder.path, [&](const fs::path& at) { return searched_.contains(at); }) &&
        origin == Origin::needed)
      return;
    searched_.insert(folder.path);
    std::vector<Finding> skipped;
    const std::vector<FileRef> files = project_files(folder, {}, &skipped);
    for (const Finding& finding : skipped) {
      if (origin == Origin::found &&
          !is_excluded(config_, folder.root / path_from_utf8(finding.file)))
        findings_.push_back(finding);
    }
    for (const FileRef& file : files) {
      if (origin == Origin::found && file.extension() == ".uproject")
        found_projects_.insert(file.path.parent_path());
      const bool is_inner_config = origin == Origin::found && file.path.filename() == config_name &&
                                   file.path.parent_path() != folder.path &&
                                   (!config_.file || config_.file->path != file.path);
      if ((may_be_table(file) && !is_our_output(file)) || is_inner_config) add(file, origin);
    }
  }

  void add_surroundings(const FileRef& input) {
    const bool is_one_file = !is_folder(input.path);
    const auto project =
        project_above(loader_, is_one_file ? input.path.parent_path() : input.path);
    const auto top = project ? repository_above(*project) : std::nullopt;
    if (project)
      add_folder({top && project_above(loader_, *top) == project ? *top : *project, input.root},
                 Origin::needed);
    if (project || !is_one_file) return;
    for (const char* ending : {".uasset", ".csv", ".json"}) {
      const FileRef twin{fs::path(input.path).replace_extension(ending), input.root};
      if ((twin.extension() == ".uasset") != (input.extension() == ".uasset") && is_file(twin.path))
        add(twin, Origin::needed);
    }
  }

  std::vector<LintedTable> tables() {
    std::vector<LintedTable> tables;
    for (auto& [path, entry] : files_) {
      entry.project = project_of(entry.file);
      tables.push_back(std::move(entry));
    }
    return tables;
  }

 private:
  std::shared_ptr<const UnrealProject> project_of(const FileRef& file) {
    const auto own = project_above(loader_, file.path.parent_path());
    const auto folder = !own && found_projects_.size() == 1 ? *found_projects_.begin() : own;
    const auto content = config_.content || folder ? config_.content : content_above(file);
    std::shared_ptr<const UnrealProject>& project = projects_[{folder, content}];
    if (project) return project;
    if (own && !content && !config_.headers)
      return project = UnrealProject::around(loader_, file.path);
    ProjectLayout layout = folder ? layout_of(*folder) : ProjectLayout();
    layout.code = config_.headers.value_or(layout.code);
    if (content) {
      std::erase_if(layout.mounts, [](const Mount& mount) { return mount.root == "/Game"; });
      layout.mounts.push_back({"/Game", *content});
    }
    return project = std::make_shared<const UnrealProject>(loader_, std::move(layout));
  }

  const Loader& loader_;
  const Config& config_;
  std::vector<Finding>& findings_;
  std::map<fs::path, LintedTable> files_;
  std::set<fs::path> searched_;
  std::set<fs::path> found_projects_;
  std::map<std::pair<std::optional<fs::path>, std::optional<fs::path>>,
           std::shared_ptr<const UnrealProject>>
      projects_;
};

}  // namespace

bool may_be_table(const FileRef& file) {
  // Archives, spreadsheets and merge tools make these.
  constexpr std::array<std::string_view, 4> merge_copies{"_BACKUP", "_BASE", "_LOCAL", "_REMOTE"};
  const std::string stem = file.stem();
  const std::size_t last = stem.find_last_not_of("0123456789");
  const bool is_merge_copy = last != std::string::npos && last + 3 < stem.size() &&
                             stem[last] == '_' &&
                             std::ranges::any_of(merge_copies, [&](std::string_view word) {
                               return stem.substr(0, last).ends_with(word);
                             });
  return has_table_extension(file) && file.path.filename() != config_name &&
         !stem.starts_with("._") && !stem.starts_with("~$") && !is_merge_copy;
}

std::vector<LintedTable> find_candidates(const Loader& loader, std::span<const FileRef> inputs,
                                         const Config& config, std::vector<Finding>& findings) {
  using Origin = LintedTable::Origin;
  FileSearch search(loader, config, findings);
  for (const FileRef& input : inputs) {
    if (is_folder(input.path)) {
      search.add_folder(input, Origin::found);
    } else {
      search.add(input, Origin::named);
    }
  }
  for (const FileRef& input : inputs) search.add_surroundings(input);
  if (config.file)
    search.add_folder({config.file->path.parent_path(), config.file->root}, Origin::needed);
  return search.tables();
}

}  // namespace hitcheck::linting
