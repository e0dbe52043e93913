#include "lint/sources/table_set.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/parallel.h"
#include "core/text.h"
#include "core/wording.h"
#include "lint/sources/asset_search.h"
#include "lint/sources/drift.h"
#include "tables/struct_match.h"

namespace hitcheck::linting {
namespace {

using Origin = LintedTable::Origin;

constexpr Rule no_row_struct{"no-row-struct", Severity::note};

bool is_excluded(const Config& config, const fs::path& file) {
  return std::ranges::any_of(config.excluded,
                             [&](const FilePattern& pattern) { return pattern.matches(file); });
}

/// An archive or an editor leaves such files beside the real ones.
bool may_be_table(const FileRef& file) {
  return has_table_extension(file) && file.path.filename() != config_name &&
         !file.stem().starts_with("._") && !file.stem().starts_with("~$");
}

bool is_configured(const Config& config, const fs::path& file) {
  const auto names = [&](const auto& entry) { return entry.table.matches(file); };
  return std::ranges::any_of(config.tables, names) ||
         std::ranges::any_of(config.rules, [&](const TeamRule& rule) {
           return names(rule) || (rule.reference && names(*rule.reference));
         });
}

/// The last entry that names the file and gives this member decides.
template <class Member>
Member configured(const Config& config, const fs::path& file, Member TableEntry::*member) {
  Member result{};
  for (const TableEntry& entry : config.tables) {
    const auto is_given = [](const auto& value) {
      if constexpr (requires { value.empty(); }) {
        return !value.empty();
      } else {
        return value.has_value();
      }
    };
    if (is_given(entry.*member) && entry.table.matches(file)) result = entry.*member;
  }
  return result;
}

/// Any CSV parses as a table. One that a search merely came across must also look like one.
void refuse_other_csv(const Table& table) {
  const std::string_view text = table.source().text();
  if (table.format() != TableFormat::csv || text.starts_with("---") || text.starts_with("Name,"))
    return;
  const auto repeats = static_cast<std::size_t>(
      std::ranges::count(table.findings(), rules::duplicate_row.id, &Finding::rule));
  const auto fractions = std::ranges::count_if(table.rows(), [](const Row& row) {
    return parse_number(row.name) && !parse_integer(row.name);
  });
  std::string why;
  if (text.starts_with("# ") || text.starts_with("//")) why = "it has comments";
  if ((repeats > 2 && repeats > table.rows().size()) || 2 * fractions > std::ssize(table.rows()))
    why = "its first column holds no names";
  if (why.empty()) return;
  throw InputError(rules::not_a_table, table.source().place(0),
                   "this does not look like a DataTable, as " + why,
                   R"(If it is one, list it under "tables" in hitcheck.json.)");
}

void load(const Loader& loader, LintedTable& entry, const Config& config,
          const std::string& usual_key = "") {
  const bool meant = entry.origin == Origin::named || is_configured(config, entry.file.path);
  const std::string key = configured(config, entry.file.path, &TableEntry::key);
  auto fault = fault_of(entry.file.place(), [&] {
    TablePtr table =
        load_table(loader, entry.file, {config.profile.encoding, key.empty() ? usual_key : key});
    if (!meant) refuse_other_csv(*table);
    entry.findings = table->findings();
    entry.table = std::move(table);
  });
  entry.role = configured(config, entry.file.path, &TableEntry::role);
  if (!fault) return;
  entry.damaged = fault->rule != rules::not_a_table.id;
  if (!entry.damaged)
    fault->severity = entry.origin == Origin::named ? Severity::warning : Severity::note;
  if (entry.damaged || entry.origin == Origin::named || entry.file.extension() != ".json")
    entry.findings.push_back(std::move(*fault));
}

void match(LintedTable& entry, const Config& config) {
  if (const auto name = configured(config, entry.file.path, &TableEntry::row_struct)) {
    if (name->kind() == ValueKind::null) return;
    if (!entry.schema)
      name->fail("there are no headers in which to find this struct",
                 R"(Give their folder as "headers".)");
    entry.row_struct = struct_named(*entry.schema, name->text());
    if (entry.row_struct != nullptr) return;
    std::vector<std::string> names;
    for (const auto& [known, type] : entry.schema->structs()) names.push_back(known);
    name->fail(fmt::format("the headers have no one struct {}", quote(name->text())),
               suggest(name->text(), names));
  }
  if (!entry.schema || entry.table->rows().empty() || entry.table->asset.has_blueprint_rows) return;
  entry.row_struct = match_struct(*entry.table, *entry.schema);
  if (entry.row_struct != nullptr || entry.table->format() == TableFormat::asset) return;
  entry.findings.push_back(make_finding(
      no_row_struct, entry.file.place(),
      "no one struct in the headers fits these columns, so their types are not checked",
      R"(Name it under "tables" in hitcheck.json, or give "struct": null there for a Blueprint struct.)"));
}

}  // namespace

TableSet::TableSet(const Loader& files, std::span<const FileRef> inputs, const Config& config,
                   int jobs)
    : loader(files) {
  collect(inputs, config);
  findings = keep_table_assets(loader, tables, jobs);
  parallel_for(tables.size(), jobs, [&](std::size_t i) { load(loader, tables[i], config); });
  add_recorded_sources(config);
  for (const LintedTable& entry : tables) {
    if (entry.damaged) unchecked_.push_back(entry.file.path);
  }
  for (const TableEntry& entry : config.tables) std::ignore = named_by(entry.table);
  attach_projects(config);
  pair_assets(config);
  parallel_for(tables.size(), jobs, [&](std::size_t i) {
    if (tables[i].table && tables[i].reported()) match(tables[i], config);
  });
}

// So that an asset that is linted alone is still held against its text.
void TableSet::add_recorded_sources(const Config& config) {
  std::set<fs::path> known;
  for (const LintedTable& entry : tables) known.insert(entry.file.path);
  for (std::size_t i = 0, count = tables.size(); i < count; ++i) {
    const auto source =
        tables[i].table && tables[i].reported() ? recorded_source(tables[i]) : std::nullopt;
    if (!source || source->shown().starts_with("..") || source->extension() == ".uasset" ||
        !may_be_table(*source) || !is_file(source->path) || is_excluded(config, source->path) ||
        !known.insert(source->path).second)
      continue;
    LintedTable text{*source, Origin::needed};
    load(loader, text, config);
    if (text.table) tables.push_back(std::move(text));
  }
  std::ranges::sort(tables, {}, [](const LintedTable& entry) { return entry.file.path; });
}

void TableSet::pair_assets(const Config& config) {
  for (LintedTable& asset : tables) {
    if (!asset.table || asset.table->format() != TableFormat::asset) continue;
    const AssetFacts& facts = asset.table->asset;
    asset.repeats = facts.is_composite && asset.origin != Origin::named;
    LintedTable* text = facts.is_composite ? nullptr : source_text_of(asset, tables);
    if (text == nullptr) continue;
    if (!facts.key_field.empty()) load(loader, *text, config, facts.key_field);
    const bool drifts = (asset.reported() || text->reported()) && check_drift(asset, *text);
    if (text->reported() || !asset.reported()) {
      asset.text_twin = text->file.path;
      asset.repeats = !drifts;
    } else {
      text->repeats = true;
    }
  }
}

void TableSet::collect(std::span<const FileRef> inputs, const Config& config) {
  std::map<fs::path, LintedTable> by_path;
  const auto add = [&](const FileRef& file, Origin origin) {
    if (is_excluded(config, file.path)) return;
    Origin& known = by_path.try_emplace(file.path, LintedTable{file, origin}).first->second.origin;
    known = std::max(known, origin);
  };
  for (const FileRef& input : inputs) {
    if (!is_folder(input.path)) {
      add(input, Origin::named);
      continue;
    }
    for (const FileRef& file : project_files(input)) {
      if (file.extension() == ".uproject") projects_.push_back(file.path.parent_path());
      if (may_be_table(file)) add(file, Origin::found);
    }
  }
  if (config.file) add_needed(config, *config.file, by_path);
  for (auto& [path, entry] : by_path) {
    all_stems_.push_back(entry.file.stem());
    tables.push_back(std::move(entry));
  }
}

// So that a rule means the same when only some of the tables are linted.
void TableSet::add_needed(const Config& config, const FileRef& config_file,
                          std::map<fs::path, LintedTable>& by_path) {
  if (config.rules.empty() && config.tables.empty() && config.suppressions.empty()) return;
  for (const FileRef& file : project_files({config_file.path.parent_path(), config_file.root})) {
    if (!may_be_table(file)) continue;
    all_stems_.push_back(file.stem());
    if (by_path.contains(file.path) || is_excluded(config, file.path)) continue;
    unchecked_.push_back(file.path);
    if (is_configured(config, file.path))
      by_path.emplace(file.path, LintedTable{file, Origin::needed});
  }
}

void TableSet::attach_projects(const Config& config) {
  std::map<std::vector<fs::path>, std::shared_ptr<const Schema>> schemas{{{}, nullptr}};
  std::map<fs::path, std::shared_ptr<const AssetIndex>> indexes;
  for (LintedTable& entry : tables) {
    if (!entry.table || !entry.reported()) continue;
    auto project = project_above(entry.file.path.parent_path());
    if (!project && projects_.size() == 1) project = projects_.front();
    const std::vector<fs::path> headers =
        config.headers.value_or(project ? header_folders(*project) : std::vector<fs::path>());
    if (!schemas.contains(headers))
      schemas[headers] = std::make_shared<const Schema>(read_schema(loader, headers));
    entry.schema = schemas[headers];

    const auto content = config.content ? config.content : content_folder(entry.file, project);
    if (!content) continue;
    if (!indexes.contains(*content))
      indexes[*content] = std::make_shared<const AssetIndex>(*content);
    if (!indexes[*content]->empty()) entry.assets = indexes[*content];
  }
}

std::vector<const LintedTable*> TableSet::named_by(const FilePattern& pattern) const {
  std::vector<const LintedTable*> found;
  for (const LintedTable& entry : tables) {
    if (entry.text_twin && pattern.matches(*entry.text_twin)) continue;
    if ((entry.table || entry.damaged) && pattern.matches(entry.file.path)) found.push_back(&entry);
  }
  // A composite table, or text beside its asset, must not count the same rows a second time.
  if (std::ranges::any_of(found, &LintedTable::counts))
    std::erase_if(found,
                  [](const LintedTable* entry) { return entry->repeats && !entry->text_twin; });
  if (!found.empty()) return found;
  const std::string text = pattern.setting().one_or_more().front().text();
  const std::string stem = to_utf8(path_from_utf8(text).stem());
  pattern.setting().fail("no table matches " + quote(text),
                         std::ranges::count(all_stems_, stem) > 0
                             ? "A file of that name is excluded, lies elsewhere or is no table."
                             : suggest(stem, all_stems_));
}

void TableSet::report(const Field& field, Finding finding) {
  std::ranges::find(tables, &field.table(), [](const LintedTable& entry) {
    return entry.table.get();
  })->findings.push_back(std::move(finding));
}

}  // namespace hitcheck::linting
