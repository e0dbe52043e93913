#include "lint/sources/other_text.h"

#include <algorithm>
#include <array>

#include "core/numbers.h"
#include "core/text.h"
#include "lint/sources/asset_search.h"
#include "unreal/names.h"

namespace hitcheck::linting {
namespace {

bool names_a_language(const std::string& key) {
  constexpr std::array<std::string_view, 17> names{
      "english", "korean",  "japanese", "chinese",      "french",     "german",
      "spanish", "italian", "russian",  "portuguese",   "polish",     "turkish",
      "arabic",  "dutch",   "source",   "sourcestring", "translation"};
  constexpr std::array<std::string_view, 16> codes{"en", "ko", "kr", "ja", "jp", "zh", "cn", "fr",
                                                   "de", "es", "it", "ru", "pt", "pl", "tr", "nl"};
  return std::ranges::count(names, key) > 0 ||
         std::ranges::count(codes, key.substr(0, key.find_first_of("-_"))) > 0;
}

/// What the columns and rows of a CSV file say against it.
std::string misfit_of(const Table& table) {
  const std::string_view text = table.source().text();
  if (table.format() != TableFormat::csv || text.starts_with("---")) return "";
  const std::vector<Value> columns = table.columns();
  const auto languages = std::ranges::count_if(
      columns, [](Value column) { return names_a_language(field_key(column.key())); });
  if (languages >= 2 && 2 * languages >= std::ssize(columns))
    return "it is a sheet of translations";
  if (text.starts_with("Name,")) return "";
  if ((text.starts_with("# ") || text.starts_with("//")) &&
      !is_named_like_table(table.source().file()))
    return "it has comments";
  const bool starts_with_number =
      parse_number(text.substr(0, text.find_first_of(",;\t"))).has_value();
  const auto numbers = std::ranges::count_if(
      columns, [](Value column) { return parse_number(column.key()).has_value(); });
  if (starts_with_number || (table.kind == DataKind::data_table && numbers > 0))
    return "its first line holds values, and not the names of fields";
  const auto repeats = static_cast<std::size_t>(
      std::ranges::count(table.findings(), rules::duplicate_row.id, &Finding::rule));
  const auto fractions = std::ranges::count_if(table.rows(), [](const Row& row) {
    return parse_number(row.name) && !parse_integer(row.name);
  });
  return (repeats > 2 && repeats > table.rows().size()) || 2 * fractions > std::ssize(table.rows())
             ? "its first column holds no names"
             : "";
}

bool lies_among_data(const LintedTable& entry) {
  const std::string folders = lower(
      to_utf8(entry.file.path.parent_path().lexically_relative(entry.project->layout().folder)));
  return std::ranges::any_of(std::array{"content", "data", "table"}, [&](const char* word) {
    return folders.find(word) != std::string::npos;
  });
}

/// Whether the file is written as only a table for Unreal is, or as most are and in a likely
/// folder.
bool is_written_like_table(const LintedTable& entry, std::string_view start) {
  const auto has = [&](const char* mark) { return start.find(mark) != std::string_view::npos; };
  if (start.starts_with("---") || has("NSLOCTEXT(") || has("'/Game/") || has("\"RowStruct\""))
    return true;
  const std::string key = field_key(start.substr(0, start.find_first_of(",;\t")));
  const bool has_usual_key = entry.file.extension() == ".json"
                                 ? has("\"Name\"")
                                 : key.empty() || key == "name" || key == "rowname" || key == "id";
  return (has_usual_key || has("/Game/")) && lies_among_data(entry);
}

}  // namespace

std::string why_no_table(const Loader& loader, const LintedTable& text) {
  if (text.row_struct.type != nullptr && !text.row_struct.is_guess) return "";
  if (std::string misfit = text.table ? misfit_of(*text.table) : ""; !misfit.empty()) return misfit;
  if (is_named_like_table(text.file) ||
      is_file(fs::path(text.file.path).replace_extension(".uasset")))
    return "";
  std::string start;
  if (fault_of({}, [&] { start = decode_text(loader.bytes(text.file, 65'536)).text; }))
    return text.project->layout().folder.empty() || lies_among_data(text)
               ? ""
               : "it cannot be read, and lies among no data";
  if (trim(start).empty()) return "it is empty";
  if (text.project->layout().folder.empty() || is_written_like_table(text, start)) return "";
  return "no asset was imported from it, and no row struct is sure to fit it";
}

}  // namespace hitcheck::linting
