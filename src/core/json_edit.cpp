#include "core/json_edit.h"

#include <map>

#include <fmt/core.h>

#include "core/json_reader.h"

namespace hitcheck {
namespace {

/// The line break and the indentation before `offset`, or nothing unless it starts its line.
std::optional<std::string> line_start_before(std::string_view text, std::size_t offset) {
  const std::size_t last = text.find_last_not_of(" \t", offset - 1);
  if (text[last] != '\n' && text[last] != '\r') return std::nullopt;
  const std::size_t from = last > 0 && text.substr(last - 1, 2) == "\r\n" ? last - 1 : last;
  return std::string(text.substr(from, offset - from));
}

void append_members(std::string& text, const ParsedJson& parsed,
                    std::span<const std::string> added) {
  const auto [after_content, closer] = parsed.root_end;
  const Value root = parsed.document->root();
  const char last = text[after_content - 1];
  const auto closing_line = line_start_before(text, closer);
  std::string lead = " ";
  // With the brace on a line of its own, a comment may end the line before it.
  if (closing_line)
    lead = (root.size() > 0 ? line_start_before(text, (*root.begin()).key_offset()) : std::nullopt)
               .value_or(*closing_line + "  ");
  text.insert(closing_line ? closer - closing_line->size() : after_content,
              lead + join(added, "," + lead) + (last == ',' ? "," : ""));
  if (last != ',' && last != '{') text.insert(after_content, ",");
}

}  // namespace

std::string with_members(const SourcePtr& source, const JsonMembers& members) {
  const ParsedJson parsed = parse_json(source);
  std::vector<std::string> added;
  std::map<std::size_t, std::pair<std::size_t, std::string>, std::greater<>>
      replaced;  // The last first.
  for (const auto& [key, value] : members) {
    if (const Value old = parsed.document->root().member(key)) {
      replaced[old.offset()] = {old.text().size(), one_line(value)};
    } else {
      added.push_back(fmt::format("{}: {}", one_line(Json(key)), one_line(value)));
    }
  }
  std::string text(source->text());
  if (!added.empty()) append_members(text, parsed, added);
  for (const auto& [offset, change] : replaced) text.replace(offset, change.first, change.second);
  return text;
}

}  // namespace hitcheck
