#include "rules/rule_example.h"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <set>
#include <stdexcept>

#include <fmt/core.h>

#include "support/animation_writer.h"
#include "support/asset_writer.h"
#include "support/map_writer.h"

namespace hitcheck::test {
namespace {

constexpr char place_mark = '@';

/// Each `<bad|good>` replaced by one of the two.
std::string one_side(std::string text, ExampleSide side) {
  for (std::size_t open = text.find('<'); open != std::string::npos; open = text.find('<', open)) {
    const std::size_t bar = text.find('|', open);
    const std::size_t close = text.find('>', bar);
    if (close == std::string::npos) throw std::runtime_error("a choice is not closed in " + text);
    text.replace(open, close + 1 - open,
                 side == ExampleSide::bad ? text.substr(open + 1, bar - open - 1)
                                          : text.substr(bar + 1, close - bar - 1));
  }
  return text;
}

/// A table of one row, sound or with one flaw.
std::string sample_package(const std::string& sort) {
  if (sort == "skeleton" || sort == "retargeting")
    return skeleton_asset(true, sort == "skeleton" ? "Animation" : "Skeleton");
  if (sort == "sequence") return sequence_asset();
  if (sort == "silent") return montage_asset({});
  if (sort == "montage" || sort == "unlucky")
    return montage_asset({{"WeaponTrace", 0.1F, 0.5F, "", sort == "montage" ? 1 : 0.5F}});
  AssetWriter writer(true);
  std::string row = writer.tag("Damage", {"Int"}, bytes_of(5));
  if (sort == "opaque") row += writer.tag("Odd", {"Struct", {{"Secret"}}}, "abcde");
  const std::string parents = sort == "composite"
                                  ? writer.tag("ParentTables", {"Array", {{"Object"}}},
                                               bytes_of(1) + writer.import("DataTable", "Parent"))
                                  : "";
  if (sort == "imported" || sort == "empty") writer.imported_from("T.csv", "");
  if (sort == "empty") return writer.table("Row", {});
  std::string bytes = writer.table("Row", {{"axe", row}}, parents);
  // The object versions of UE 4 and UE 5 lie at bytes 12 and 16.
  if (sort == "unversioned") bytes.replace(12, 8, bytes_of(0, 0));
  if (sort == "future") bytes.replace(16, 4, bytes_of(1099));
  if (sort == "truncated") bytes.resize(bytes.size() / 2);
  return bytes;
}

std::string file_bytes(const std::string& name, std::string text) {
  std::erase(text, place_mark);
  if (name.ends_with(".umap")) return sample_map(text);
  if (name.ends_with(".uasset")) return sample_package(text.substr(0, text.find('\n')));
  for (std::size_t at = text.find("\\x"); at != std::string::npos; at = text.find("\\x", at))
    text.replace(at, 4, 1, static_cast<char>(std::stoi(text.substr(at + 2, 2), nullptr, 16)));
  return text;
}

/// `file:line:column` of the mark on the bad side, or empty.
std::string marked_place(const RuleExample& example) {
  for (const auto& [name, both] : example.files) {
    const std::string text = one_side(both, ExampleSide::bad);
    const std::string before = text.substr(0, text.find(place_mark));
    if (before.size() == text.size()) continue;
    return fmt::format("{}:{}:{}", one_side(name, ExampleSide::bad),
                       std::ranges::count(before, '\n') + 1,
                       before.size() + 1 - (before.rfind('\n') + 1));
  }
  return "";
}

void read_examples(const fs::path& path, std::vector<RuleExample>& examples) {
  RuleExample common;
  RuleExample* example = &common;
  std::string* file = nullptr;
  std::ifstream stream(path);
  for (std::string line; std::getline(stream, line);) {
    if (line.empty() || line.starts_with('#')) continue;
    if (line.starts_with("== ")) {
      example = &examples.emplace_back(RuleExample{.rule = line.substr(3), .files = common.files});
      file = nullptr;
    } else if (line.starts_with(":: ")) {
      file = &(example->files[line.substr(3)] = "");
    } else if (file != nullptr) {
      *file += line + "\n";
    } else if (line.starts_with("$ ") || line.starts_with("% ")) {
      example->commands.push_back({line.substr(2), line[0] == '%'});
    } else if (line.starts_with("at ")) {
      example->place = line.substr(3);
    } else {
      throw std::runtime_error(fmt::format("{} has a stray line: {}", path.string(), line));
    }
  }
}

}  // namespace

bool RuleExample::needs_shell() const {
  return std::ranges::any_of(commands, &Command::needs_shell);
}

Process RuleExample::run(ExampleSide side) const {
  const Workspace folder;
  for (const auto& [names, text] : files) {
    const std::string name = one_side(names, side);
    if (!name.empty()) folder.write(name, file_bytes(name, one_side(text, side)));
  }
  Process last;
  for (const Command& command : commands) {
    const std::string text = one_side(command.text, side);
    last = command.needs_shell ? folder.shell(text) : folder.hitcheck(text);
  }
  return last;
}

std::vector<RuleExample> rule_examples() {
  std::set<fs::path> paths;
  for (const fs::path& path : fs::directory_iterator(project_path("tests/rules/examples"))) {
    if (path.extension() == ".txt") paths.insert(path);
  }
  std::vector<RuleExample> examples;
  for (const fs::path& path : paths) read_examples(path, examples);
  for (RuleExample& example : examples) {
    if (example.place.empty()) example.place = marked_place(example);
  }
  return examples;
}

}  // namespace hitcheck::test
