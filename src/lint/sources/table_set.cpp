#include "lint/sources/table_set.h"

#include <algorithm>

#include "core/parallel.h"
#include "core/text.h"
#include "core/wording.h"
#include "lint/shared_rules.h"
#include "lint/sources/asset_search.h"
#include "lint/sources/file_search.h"
#include "lint/sources/other_text.h"
#include "lint/sources/pairing.h"
#include "unreal/names.h"

namespace hitcheck::linting {
namespace {

using Origin = LintedTable::Origin;

constexpr Rule no_row_struct{"no-row-struct", Severity::note};

FileIndex index_of_files(std::span<const LintedTable> tables) {
  std::vector<fs::path> files;
  files.reserve(tables.size());
  for (const LintedTable& entry : tables) files.push_back(entry.file.path);
  return FileIndex(std::move(files));
}

void pass_over(LintedTable& entry, Finding why) {
  entry.table = nullptr;
  entry.damaged = false;
  entry.passed_over = why.message;
  why.severity = entry.origin == Origin::named ? Severity::warning : Severity::note;
  entry.findings.clear();
  if (entry.origin == Origin::named || entry.file.extension() != ".json")
    entry.findings.push_back(std::move(why));
}

void load(const Loader& loader, LintedTable& entry, const Config& config,
          const std::string& usual_key = "") {
  if (entry.origin == Origin::found && entry.file.path.filename() == config_name) {
    return entry.findings.push_back(make_finding(
        rules::idle_setting, entry.file.place(),
        "this configuration applies only when its own folder is linted, and not in this run",
        "Lint that folder by itself, or move the settings up."));
  }
  auto fault = fault_of(entry.file.place(), [&] {
    entry.table = load_table(
        loader, entry.file,
        {config.profile.encoding, entry.given_key ? entry.given_key->text() : usual_key});
    entry.findings = entry.table->findings();
    entry.damaged = false;
  });
  if (!fault) return;
  if (fault->rule == rules::not_a_table.id) return pass_over(entry, std::move(*fault));
  entry.table = nullptr;
  entry.damaged = true;
  entry.findings = {std::move(*fault)};
}

StructMatch given_struct(const Setting& name, const Schema& schema) {
  if (name.kind() == ValueKind::null) return {};
  if (const StructType* type = struct_named(schema, name.text())) return {type};
  if (schema.empty())
    name.fail("there are no headers in which to find this struct",
              R"(Give their folder as "headers".)");
  std::vector<std::string> names;
  for (const auto& [known, type] : schema.structs()) names.push_back(known);
  name.fail(fmt::format("the headers have no one struct {}", quote(name.text())),
            suggest(name.text(), names));
}

void match(LintedTable& entry) {
  const Schema& schema = entry.project->schema();
  const LintedTable& owner = entry.asset != nullptr ? *entry.asset : entry;
  if (owner.table->is_object()) {
    entry.row_struct = match_struct(*owner.table, schema);
  } else if (const auto& name = entry.given_struct ? entry.given_struct : owner.given_struct;
             name && entry.reported()) {
    entry.row_struct = given_struct(*name, schema);
  } else if (owner.table->kind == DataKind::data_table && !owner.table->asset.has_blueprint_rows &&
             !entry.table->rows().empty()) {
    entry.row_struct = match_struct(*owner.table, schema);
    if (entry.row_struct.type != nullptr || owner.is_asset() ||
        entry.project->layout().code.empty())
      return;
    entry.findings.push_back(make_finding(
        no_row_struct, entry.file.place(),
        "no one struct in the headers fits these columns, so their types are not checked",
        R"(Name it under "tables" in hitcheck.json, or give "struct": null there for a Blueprint struct.)"));
  }
}

bool is_named_in_code(const LintedTable& text) {
  const std::string name = lower(to_utf8(text.file.path.filename()));
  return std::ranges::any_of(text.project->string_literals(),
                             [&](const std::string& literal) { return literal.ends_with(name); });
}

/// Of text that no asset records: whether it is a table at all, and whether the game can get at it.
void judge_lone_text(const Loader& loader, const ProjectTables& tables) {
  std::set<std::string> assets;
  for (const LintedTable* entry : tables) {
    if (entry->is_asset() && entry->table && !entry->table->is_object())
      assets.insert(lower(entry->file.stem()));
  }
  for (LintedTable* text : tables) {
    if (text->is_asset() || text->asset != nullptr || (!text->table && !text->damaged)) continue;
    const bool in_project = !text->project->layout().folder.empty();
    text->repeats = in_project && text->table && assets.contains(lower(text->file.stem()));
    if (text->is_configured && !text->repeats) continue;
    const std::string why = why_no_table(loader, *text);
    if (!why.empty() && text->origin != Origin::named) {
      pass_over(*text, make_finding(rules::not_a_table, text->file.place(),
                                    "this does not look like a table, as " + why,
                                    R"(If it is one, list it under "tables" in hitcheck.json.)"));
    } else if (in_project) {
      const bool may_have_asset =
          is_file(fs::path(text->file.path).replace_extension(".uasset")) && !text->repeats;
      text->is_unused = !why.empty() || ((!assets.empty() || text->project->assets().has_maps()) &&
                                         !may_have_asset && !is_named_in_code(*text));
    }
  }
}

}  // namespace

TableSet::TableSet(const Loader& files, std::span<const FileRef> inputs, const Config& config,
                   int jobs)
    : loader(files) {
  tables = find_candidates(files, inputs, config, findings);
  configure(config);
  std::ranges::move(keep_data_assets(loader, tables, jobs), std::back_inserter(findings));
  parallel_for(tables.size(), jobs, [&](std::size_t i) { load(loader, tables[i], config); });
  add_recorded_sources(config);
  sort_into_projects();
  for (const ProjectTables& project : projects) pair_assets(loader, project);
  for (LintedTable& entry : tables) {
    if (entry.is_asset()) {
      entry.repeats = entry.table && entry.table->asset.is_composite;
    } else if (entry.asset != nullptr) {
      if (const std::string& key = entry.asset->table->asset.key_field; !key.empty())
        load(loader, entry, config, key);
      if (!entry.asset->role) entry.asset->role = entry.role;
    }
  }
  parallel_for(tables.size(), jobs, [&](std::size_t i) {
    if (tables[i].table) match(tables[i]);
  });
  for (const ProjectTables& project : projects) judge_lone_text(loader, project);

  for (LintedTable& entry : tables) {
    owners_[entry.table.get()] = &entry;
    if (entry.damaged) unchecked_.push_back(entry.file.path);
  }
  std::erase_if(unchecked_, [&](const fs::path& file) {
    return at(file) != nullptr && at(file)->reported() && !at(file)->damaged;
  });
  index_ = index_of_files(tables);
  for (const TableEntry& entry : config.tables) named_by(entry.table);
  check_given_keys();
}

// Where several entries name a file, the last that gives a member decides.
void TableSet::configure(const Config& config) {
  for (const LintedTable& entry : tables) {
    all_stems_.push_back(entry.file.stem());
    if (entry.origin == Origin::needed) unchecked_.push_back(entry.file.path);
  }
  if (config.tables.empty() && config.rules.empty()) return;
  const FileIndex index = index_of_files(tables);
  for (const TableEntry& given : config.tables) {
    for (const std::size_t i : index.matching(given.table)) {
      tables[i].is_configured = true;
      if (given.row_struct) tables[i].given_struct = given.row_struct;
      if (given.key) tables[i].given_key = given.key;
      if (given.role) tables[i].role = given.role;
    }
  }
  for (const TeamRule& rule : config.rules) {
    for (const std::size_t i : index.matching(rule.table)) tables[i].is_configured = true;
    if (!rule.reference) continue;
    for (const std::size_t i : index.matching(rule.reference->table))
      tables[i].is_configured = true;
  }
}

// An asset's text may lie outside all that was searched, but not in another project.
void TableSet::add_recorded_sources(const Config& config) {
  std::map<fs::path, LintedTable> added;
  for (const LintedTable& asset : tables) {
    const auto source = asset.table ? recorded_source(asset) : std::nullopt;
    if (!source || source->shown().starts_with("..") || source->extension() == ".uasset" ||
        !may_be_table(*source) || at(source->path) != nullptr || !is_file(source->path) ||
        is_excluded(config, source->path))
      continue;
    const auto own = project_above(loader, source->path.parent_path());
    if (!own || own == asset.project->layout().folder)
      added.try_emplace(source->path, LintedTable{*source, Origin::needed, asset.project});
  }
  for (auto& [path, text] : added) load(loader, tables.emplace_back(std::move(text)), config);
  if (!added.empty())
    std::ranges::sort(tables, {},
                      [](const LintedTable& entry) -> const fs::path& { return entry.file.path; });
}

void TableSet::sort_into_projects() {
  std::map<fs::path, ProjectTables> by_folder;
  for (LintedTable& entry : tables) by_folder[entry.project->layout().folder].push_back(&entry);
  for (auto& [folder, members] : by_folder) projects.push_back(std::move(members));
}

void TableSet::check_given_keys() {
  for (const LintedTable& entry : tables) {
    if (!entry.given_key || !entry.table || entry.table->format() != TableFormat::csv ||
        entry.table->name_id(entry.given_key->text()) != NameId::unknown)
      continue;
    findings.push_back(make_finding(rules::idle_setting, entry.given_key->place(),
                                    fmt::format("{} has no column {}, so its first names the rows",
                                                entry.file.shown(), quote(entry.given_key->text())),
                                    "Correct the key, or remove it."));
  }
}

const LintedTable* TableSet::at(const fs::path& file) const {
  const auto found = std::ranges::lower_bound(
      tables, file, {},
      [](const LintedTable& entry) -> const fs::path& { return entry.file.path; });
  return found != tables.end() && found->file.path == file ? &*found : nullptr;
}

bool TableSet::is_unique_name(std::string_view name) const {
  return std::ranges::count_if(index_.named(name),
                               [&](std::size_t i) { return tables[i].counts(); }) == 1;
}

const LintedTable* TableSet::only_table_named(std::string_view name,
                                              const LintedTable& user) const {
  std::vector<const LintedTable*> found;
  for (const std::size_t i : index_.named(name)) {
    const LintedTable& entry = tables[i];
    if (entry.counts() && equal_ignoring_case(entry.file.stem(), name) &&
        entry.project->layout().folder == user.project->layout().folder)
      found.push_back(&entry);
  }
  return found.size() == 1 ? found.front() : nullptr;
}

std::vector<const LintedTable*> TableSet::named_by(const FilePattern& pattern) {
  std::set<const LintedTable*> named;
  std::vector<Finding> idle;
  for (const FilePattern& part : pattern.parts()) {
    bool matched = false;
    for (const std::size_t i : index_.matching(part)) {
      if (!tables[i].table && !tables[i].damaged) continue;
      named.insert(tables[i].asset != nullptr ? tables[i].asset : &tables[i]);
      matched = true;
    }
    if (matched) continue;
    const std::string text = part.setting().text();
    const std::string stem = to_utf8(path_from_utf8(text).stem());
    idle.push_back(
        make_finding(rules::idle_setting, part.setting().place(), "no table matches " + quote(text),
                     std::ranges::count(all_stems_, stem) > 0
                         ? "A file of that name is excluded, lies elsewhere or is no table."
                         : suggest(stem, all_stems_)));
  }
  if (named.empty() && !idle.empty())
    pattern.setting().fail(idle.front().message, idle.front().hint);
  std::ranges::move(idle, std::back_inserter(findings));
  // A composite table, or a copy of an asset as text, must not count the same rows a second time.
  if (std::ranges::any_of(named, &LintedTable::counts))
    std::erase_if(named, [](const LintedTable* entry) { return entry->repeats; });
  return {named.begin(), named.end()};
}

void TableSet::leave_to_team(const LintedTable& entry, std::string_view field) {
  std::string path = field_key(field);
  for (std::size_t open = path.find('['); open != std::string::npos; open = path.find('['))
    path.erase(open, path.find(']', open) - open + 1);
  owners_.at(entry.table.get())->ruled_fields.insert(std::move(path));
}

void TableSet::report(const Field& field, Finding finding) {
  owners_.at(&field.table())->findings.push_back(std::move(finding));
}

}  // namespace hitcheck::linting
