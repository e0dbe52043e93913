#include "lint/sources/pairing.h"

#include <algorithm>

#include "core/md5.h"
#include "core/numbers.h"
#include "core/text.h"

namespace hitcheck::linting {
namespace {

constexpr Rule source_not_found{"source-not-found", Severity::note};

/// As the file is, with LF, and with CRLF.
std::set<std::string> md5s_of(const Loader& loader, const FileRef& file) {
  std::string bytes;
  if (fault_of({}, [&] { bytes = loader.bytes(file); })) return {};
  std::string with_lf;
  std::string with_crlf;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (bytes[i] == '\r' && bytes[i + 1] == '\n') continue;
    with_lf += bytes[i];
    if (bytes[i] == '\n') with_crlf += '\r';
    with_crlf += bytes[i];
  }
  return {md5_of(bytes), md5_of(with_lf), md5_of(with_crlf)};
}

/// How many of their last components two paths share, and then how many of their first.
std::pair<std::size_t, std::ptrdiff_t> nearness(const fs::path& recorded, const fs::path& asset,
                                                const fs::path& text) {
  std::size_t tail = 0;
  for (auto x = recorded.end(), y = text.end(); x != recorded.begin() && y != text.begin() &&
                                                equal_ignoring_case(to_utf8(*--x), to_utf8(*--y));)
    ++tail;
  return {tail,
          std::distance(text.begin(),
                        std::mismatch(text.begin(), text.end(), asset.begin(), asset.end()).first)};
}

/// At least half of the text's columns. An asset may leave out some that are all at their default.
bool has_columns_of(const Table& asset, const Table& text) {
  if (asset.kind == DataKind::curve_table)
    return std::ranges::any_of(
        text.field_keys(), [](const std::string& key) { return parse_number(key).has_value(); });
  std::set<NameId> stored;
  for (const Value column : asset.columns()) stored.insert(asset.name_id(column));
  const std::vector<Value> columns = text.columns();
  const auto shared = std::ranges::count_if(
      columns, [&](Value column) { return stored.contains(asset.name_id(column.key())); });
  return shared > 0 &&
         2 * shared >= (asset.asset.lacks_defaults ? std::ssize(stored) : std::ssize(columns));
}

class TextIndex {
 public:
  TextIndex(const Loader& loader, const ProjectTables& tables) : loader_(loader) {
    for (LintedTable* entry : tables) {
      if (entry->is_asset() || (!entry->table && !entry->damaged)) continue;
      texts_.push_back(entry);
      by_name_[lower(to_utf8(entry->file.path.filename()))].push_back(entry);
      by_stem_[lower(entry->file.stem())].push_back(entry);
    }
  }

  LintedTable* source_of(const LintedTable& asset) {
    const auto recorded = recorded_source(asset);
    const fs::path path = recorded ? recorded->path : asset.file.path;
    const auto is_at_path = [&](const LintedTable* text) {
      return equal_ignoring_case(to_utf8(text->file.path), to_utf8(path));
    };
    const auto fits = [&](const LintedTable* text) {
      if (!text->table || text->table->rows().empty() || asset.table->rows().empty())
        return recorded && (is_at_path(text) || text->file.path.filename() == path.filename());
      return has_columns_of(*asset.table, *text->table);
    };
    const auto nearest = [&](const ProjectTables& texts,
                             const std::function<bool(const LintedTable*)>& accepts) {
      LintedTable* best = nullptr;
      const auto rank = [&](const LintedTable* text) {
        return nearness(path, asset.file.path, text->file.path);
      };
      for (LintedTable* text : texts) {
        if ((best == nullptr || rank(text) > rank(best)) && accepts(text)) best = text;
      }
      return best;
    };
    const ProjectTables& namesakes = by_name_[lower(to_utf8(path.filename()))];
    LintedTable* found =
        nearest(namesakes, [&](const LintedTable* text) { return is_at_path(text) && fits(text); });
    if (found == nullptr && !asset.table->asset.import.md5.empty())
      found =
          nearest(with_md5(asset.table->asset.import.md5), [](const LintedTable*) { return true; });
    if (found == nullptr) found = nearest(namesakes, fits);
    if (found == nullptr) found = nearest(by_stem_[lower(asset.file.stem())], fits);
    return found;
  }

 private:
  const ProjectTables& with_md5(const std::string& md5) {
    for (LintedTable* text : std::exchange(texts_, {})) {
      for (const std::string& own : md5s_of(loader_, text->file)) by_md5_[own].push_back(text);
    }
    return by_md5_[md5];
  }

  const Loader& loader_;
  ProjectTables texts_;  // Those that are not yet in `by_md5_`.
  std::map<std::string, ProjectTables> by_name_;
  std::map<std::string, ProjectTables> by_stem_;
  std::map<std::string, ProjectTables> by_md5_;
};

/// A duplicated asset keeps the record of its original. The text belongs to the one with its name,
/// or else to one that was imported from it as it is now.
bool has_better_claim(const Loader& loader, const LintedTable& asset, const LintedTable& text) {
  if (text.asset == nullptr) return true;
  const auto claim = [&](const LintedTable& other) {
    return std::pair(lower(other.file.stem()).ends_with(lower(text.file.stem())),
                     has_recorded_md5(loader, other, text));
  };
  return claim(asset) > claim(*text.asset);
}

}  // namespace

std::optional<FileRef> recorded_source(const LintedTable& asset) {
  const std::string& path = asset.table->asset.import.path;
  return path.empty() ? std::nullopt : std::optional(asset.file.beside(path));
}

bool has_recorded_md5(const Loader& loader, const LintedTable& asset, const LintedTable& text) {
  const std::string& md5 = asset.table->asset.import.md5;
  return !md5.empty() && md5s_of(loader, text.file).contains(md5);
}

void pair_assets(const Loader& loader, const ProjectTables& tables) {
  TextIndex texts(loader, tables);
  for (LintedTable* asset : tables) {
    if (!asset->is_asset() || !asset->table || asset->table->is_object() ||
        asset->table->asset.is_composite)
      continue;
    asset->source = texts.source_of(*asset);
    if (asset->source != nullptr && has_better_claim(loader, *asset, *asset->source))
      asset->source->asset = asset;
    const auto recorded = recorded_source(*asset);
    if (asset->source != nullptr || !recorded || is_file(recorded->path)) continue;
    asset->findings.push_back(make_finding(
        source_not_found, asset->file.place(),
        fmt::format("it was imported from {}, which is not in the project, so drift is not checked",
                    asset->table->asset.import.path),
        "If the text is still kept up, put it in the repository."));
  }
}

}  // namespace hitcheck::linting
