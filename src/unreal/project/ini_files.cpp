#include "unreal/project/ini_files.h"

#include <algorithm>

#include "core/text.h"
#include "unreal/project/project_files.h"

namespace hitcheck {
namespace {

void read_ini(std::string text, std::vector<IniEntry>& entries) {
  std::ranges::replace(text, '\r', '\n');
  std::vector<std::pair<std::string_view, std::string_view>> lines;
  for (const std::string_view raw : split(text, '\n')) {
    const std::string_view line = trim(raw);
    const std::size_t equals = line.find('=');
    const std::size_t end = line.rfind(')');
    if (line.starts_with(';') || end == std::string_view::npos || equals > end) continue;
    const std::size_t start = line.find_first_not_of("+-.");
    const std::pair entry(trim(line.substr(start, equals - start)),
                          trim(line.substr(equals + 1, end - equals)));
    if (line.starts_with('-')) {
      std::erase(lines, entry);
    } else {
      lines.push_back(entry);
    }
  }
  for (const auto& [key, written] : lines) {
    if (auto value = parse_cell(written)) entries.push_back({std::string(key), std::move(*value)});
  }
}

}  // namespace

std::string IniEntry::member(std::string_view name) const {
  const auto found = std::ranges::find_if(value.children, [&](const CellValue& child) {
    return equal_ignoring_case(child.key.value_or(""), name);
  });
  return found == value.children.end() ? "" : found->text;
}

std::vector<std::string> ini_texts(const Loader& loader, std::span<const fs::path> folders) {
  std::vector<std::string> texts;
  for (const fs::path& folder : folders) {
    for (const FileRef& file : project_files({folder, folder.parent_path()})) {
      if (file.extension() == ".ini") texts.push_back(decode_text(loader.bytes(file)).text);
    }
  }
  return texts;
}

std::vector<IniEntry> read_ini_files(const Loader& loader, std::span<const fs::path> folders) {
  std::vector<IniEntry> entries;
  for (std::string& text : ini_texts(loader, folders)) read_ini(std::move(text), entries);
  return entries;
}

}  // namespace hitcheck
