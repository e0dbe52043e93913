#include "tables/load_table.h"

#include <fmt/core.h>

#include "core/text.h"
#include "core/wording.h"
#include "tables/asset_table.h"
#include "tables/csv_table.h"
#include "tables/json_table.h"

namespace hitcheck {
namespace {

/// So that a tool's own JSON is no concern of ours, even if it is damaged.
void refuse_plainly_other_json(const Source& source) {
  const std::string_view text = trim(source.text());
  // Of text with a NUL before its first bracket, the encoding is the fault to report.
  if (text.starts_with('[') || text.starts_with(std::string_view("\0[", 2)) || text.empty() ||
      text.find("\"Rows\"") != std::string_view::npos ||
      (!text.starts_with('{') && text.find("\"Name\"") != std::string_view::npos)) {
    return;
  }
  throw InputError(rules::not_a_table, source.place(0), "this JSON is not a DataTable",
                   "Unreal imports an array of objects, each with a \"Name\".");
}

void warn_of_quirks(Table& table) {
  const Encoding encoding = table.source().encoding();
  if (encoding == Encoding::code_page) table.add_quirk("a legacy code page");
  if (encoding == Encoding::utf32) table.add_quirk("UTF-32");
  if (table.quirks().empty()) return;
  table.add_finding(make_finding(
      rules::unreal_misreads, table.source().place(0),
      fmt::format("Unreal would misread this file, because it has {}", listed(table.quirks())),
      table.format() == TableFormat::csv
          ? "Save it as UTF-8, with the header first, commas between cells and decimal points."
          : "Save it as plain JSON in UTF-8."));
}

Table read_table(const Loader& loader, const FileRef& file, const TableOptions& options) {
  std::string bytes = loader.bytes(file);
  const bool by_content = !has_table_extension(file) && options.any_name;
  if (by_content ? bytes.starts_with(package_tag) : file.extension() == ".uasset")
    return read_asset_table(
        {loader, file, std::move(bytes), options.home.empty() ? file.path : options.home});
  const auto source =
      std::make_shared<const Source>(file, decode_text(std::move(bytes), options.encoding));
  const std::string_view start = trim(source->text()).substr(0, 1);
  const bool json = by_content ? start == "[" || start == "{" : file.extension() == ".json";
  if (json) refuse_plainly_other_json(*source);
  source->require_unicode(
      "Unreal would garble it too, so save it as UTF-8. To check it as it is, name its code page, "
      "as in --encoding cp949.");
  Table table = json ? read_json_table(source, options.key) : read_csv_table(source, options.key);
  warn_of_quirks(table);
  return table;
}

}  // namespace

bool has_table_extension(const FileRef& file) {
  const std::string extension = file.extension();
  return extension == ".json" || extension == ".csv" || extension == ".tsv" ||
         extension == ".uasset";
}

TablePtr empty_table() {
  return std::make_shared<const Table>(
      std::make_shared<const Document>(source_from_text("", "nothing")), TableFormat::json,
      nullptr);
}

TablePtr load_table(const Loader& loader, const FileRef& file, const TableOptions& options) {
  // Excel gives its "Unicode text" the ending .txt, which a search must not take for a table.
  if (!has_table_extension(file) && file.extension() != ".txt" && !options.any_name) {
    throw InputError(rules::not_a_table, file.place(),
                     "hitcheck reads tables from .uasset, .csv and .json files",
                     "Name the DataTable's asset, or its export.");
  }
  return loader.once<Table>(file, fmt::format("table {} {}", options.encoding, options.key),
                            [&] { return read_table(loader, file, options); });
}

}  // namespace hitcheck
