// Keeps the manual's tables of keys as their declarations give them. A table stands between the
// lines `<!-- keys: TITLE... -->` and `<!-- end -->`. HITCHECK_PIN=1 writes the tables again.
#include "support/key_tables.h"

#include <cstdlib>

#include <fmt/core.h>

#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {
namespace {

constexpr std::string_view opening = "<!-- keys: ";

/// Empty unless the line opens a table.
std::vector<std::string_view> titles_on(std::string_view line) {
  if (!line.starts_with(opening)) return {};
  return split(line.substr(opening.size(), line.find(" -->") - opening.size()), ' ');
}

/// As GitHub makes it of a heading.
std::string anchor_of(std::string_view heading) {
  std::string anchor = lower(heading.substr(heading.find(' ') + 1));
  std::ranges::replace(anchor, ' ', '-');
  std::erase_if(anchor, [](char c) { return !is_letter(c) && !is_digit(c) && c != '-'; });
  return anchor;
}

void add_links(const FileRef& page, KeyLinks& links) {
  const std::string text = read_bytes(page);
  std::string anchor;
  for (const std::string_view line : split(text, '\n')) {
    if (line.starts_with('#')) anchor = anchor_of(line);
    for (const std::string_view title : titles_on(line)) {
      INFO(title << " must have one table only");
      REQUIRE(links.emplace(title, fmt::format("{}.md#{}", page.stem(), anchor)).second);
    }
  }
}

std::string with_tables(const std::string& page, const KeyLinks& links) {
  const auto declared = declared_objects();
  std::vector<std::string> lines;
  bool in_table = false;
  for (const std::string_view line : split(page, '\n')) {
    in_table = in_table && line != "<!-- end -->";
    if (!in_table) lines.emplace_back(line);
    std::vector<const ObjectKeys*> objects;
    for (const std::string_view title : titles_on(line))
      objects.push_back(declared.at(std::string(title)));
    if (objects.empty()) continue;
    lines.push_back("\n" + key_table(objects, links));
    in_table = true;
  }
  REQUIRE_FALSE(in_table);
  return join(lines, "\n");
}

}  // namespace

TEST_CASE("The manual's tables of keys are pinned to the declarations, and leave none out") {
  std::vector<FileRef> pages =
      files_below({project_path("docs"), project_path("")}, [](const fs::path&) { return false; });
  KeyLinks links;
  for (const FileRef& page : pages) add_links(page, links);
  for (const auto& [title, object] : declared_objects()) {
    INFO("No page has a table of " << title);
    REQUIRE(links.contains(title));
  }
  for (const FileRef& page : pages) {
    const std::string wanted = with_tables(read_bytes(page), links);
    if (std::getenv("HITCHECK_PIN") != nullptr) write_whole(page.path, wanted);
    INFO(page.shown() << " is out of date. Run: HITCHECK_PIN=1 scripts/test -R 'tables of keys'");
    CHECK((read_bytes(page) == wanted));
  }
}

}  // namespace hitcheck::test
