#include "lint/config/config.h"

#include <fmt/core.h>

#include "core/json.h"
#include "core/wording.h"
#include "load/attacks/hit_rules.h"
#include "report/rule_manual.h"

namespace hitcheck::linting {
namespace {

std::optional<FileRef> config_above(const FileRef& input) {
  for (fs::path folder = is_folder(input.path) ? input.path : input.path.parent_path();;
       folder = folder.parent_path()) {
    if (is_file(folder / config_name)) return FileRef{folder / config_name, input.root};
    std::error_code ignored;
    if (folder == folder.parent_path() || fs::exists(folder / ".git", ignored)) return std::nullopt;
  }
}

std::optional<FileRef> shared_config(std::span<const FileRef> inputs) {
  std::optional<FileRef> shared;
  for (const FileRef& input : inputs) {
    const auto own = config_above(input);
    if (own && shared && own->path != shared->path) {
      throw InputError(rules::bad_argument, input.place(),
                       "the paths lie under different hitcheck.json files",
                       "Lint them one at a time, or choose one with --config.");
    }
    if (own) shared = own;
  }
  return shared;
}

fs::path existing_path(const Setting& setting) {
  const fs::path path = setting.written_in().beside(setting.text()).path;
  return is_folder(path) ? path : setting.file().path;
}

TableEntry read_table_entry(const Setting& setting) {
  setting.allow({"table", "struct", "key", "role"});
  TableEntry entry{FilePattern(setting.at("table")), setting.find("struct")};
  if (!setting.text_or("key", "").empty()) entry.key = setting.at("key");
  if (const auto role = setting.find("role")) entry.role = role->choice(role_names, "role").value;
  return entry;
}

Suppression read_suppression(const Setting& setting, std::span<const std::string> ids) {
  setting.allow({"rule", "table", "row", "field", "reason"});
  if (setting.at("reason").text().empty())
    setting.at("reason").fail("the reason is empty", "Tell the next reader why this is fine.");
  Suppression suppression{setting,
                          ids[setting.at("rule").index_in(ids, "rule")],
                          {},
                          setting.text_or("row", ""),
                          setting.text_or("field", "")};
  if (const auto table = setting.find("table")) suppression.table.emplace(*table);
  return suppression;
}

void read_rules(const Setting& file, Config& config) {
  std::vector<std::string> ids = rule_ids();
  for (const Setting& rule : file.items_of("rules")) {
    const std::string& id = config.rules.emplace_back(rule).id;
    if (!id.empty()) ids.push_back(id);
  }
  if (const auto levels = file.find("severity")) {
    levels->allow({ids.begin(), ids.end()});
    const std::array<Named<std::optional<Severity>>, 4> choices{{{"off", {}},
                                                                 {"note", Severity::note},
                                                                 {"warning", Severity::warning},
                                                                 {"error", Severity::error}}};
    for (const Setting& level : levels->members())
      config.severities[level.key()] = level.choice(choices, "severity").value;
  }
  for (const Setting& item : file.items_of("suppress"))
    config.suppressions.push_back(read_suppression(item, ids));
}

Config read_config(const Loader& loader, const FileRef& path) {
  const Setting file = Setting::load(loader, path);
  check_version(file);
  file.allow({"version", "description", "exclude", "headers", "content", "encoding", "profile",
              "montages", "baseline", "tables", "rules", "severity", "suppress", "hits"});
  if (const auto hits = file.find("hits")) read_hit_rules(*hits);

  Config config{path, Profile::named_by(loader, file, reference_game)};
  if (const auto encoding = file.find("encoding")) {
    config.profile.encoding = encoding->text();
    check_code_page(config.profile.encoding, encoding->place());
  }
  for (const Setting& pattern : file.items_of("exclude")) config.excluded.emplace_back(pattern);
  if (const auto headers = file.find("headers")) {
    auto& paths = config.headers.emplace();
    for (const Setting& item :
         headers->kind() == ValueKind::array ? headers->items() : std::vector{*headers})
      paths.push_back(existing_path(item));
  }
  if (const auto content = file.find("content")) config.content = existing_path(*content);
  if (file.find("montages")) config.montages = file;
  if (const auto baseline = file.find("baseline")) config.baseline = path.beside(baseline->text());
  for (const Setting& entry : file.items_of("tables"))
    config.tables.push_back(read_table_entry(entry));
  read_rules(file, config);
  return config;
}

}  // namespace

bool is_excluded(const Config& config, const fs::path& file) {
  return std::ranges::any_of(config.excluded,
                             [&](const FilePattern& pattern) { return pattern.matches(file); });
}

Config load_config(const Loader& loader, const LintOptions& options,
                   std::span<const FileRef> inputs) {
  const fs::path root = inputs.empty() ? options.root : inputs.front().root;
  const auto file =
      options.config.empty() ? shared_config(inputs) : FileRef::from_argument(options.config, root);
  Config config = file ? read_config(loader, *file) : Config();
  check_code_page(options.encoding, {});
  if (!options.encoding.empty()) config.profile.encoding = options.encoding;
  if (!options.headers.empty()) {
    auto& paths = config.headers.emplace();
    for (const fs::path& path : options.headers) paths.push_back(FileRef::from_argument(path).path);
  }
  if (!options.montages.empty()) {
    const FileRef montages = FileRef::from_argument(options.montages, root);
    config.montages = Setting::parse(
        source_made_from(one_line(Json::object({{"montages", to_utf8(montages.path.filename())}})),
                         {.file = "--montages"}, montages));
  }
  if (!options.baseline.empty()) config.baseline = FileRef{normal_path(options.baseline), root};
  if (options.update_baseline && !config.baseline) {
    throw InputError(
        rules::bad_argument, {}, "there is no baseline to update",
        fmt::format(R"(Name its file with --baseline, or as "baseline" in {}.)", config_name));
  }
  return config;
}

}  // namespace hitcheck::linting
