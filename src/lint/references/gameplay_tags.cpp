#include "lint/references/gameplay_tags.h"

#include <algorithm>
#include <array>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "core/text.h"
#include "lint/shared_rules.h"
#include "unreal/names.h"

namespace hitcheck::linting {
namespace {

constexpr Rule undeclared_tag{"undeclared-tag", Severity::error};

/// The engine and its plugins declare these in code that is not at hand.
bool is_engine_tag(std::string_view tag) {
  constexpr std::array<std::string_view, 8> roots{
      "ui.action.", "platform.trait.", "inputusersettings.", "enhancedinput.",
      "inputmode.", "mover.",          "statetreeevent.",    "ai.gameplayinteraction."};
  return std::ranges::any_of(roots, [&](std::string_view root) { return tag.starts_with(root); });
}

}  // namespace

DeclaredTags::Known DeclaredTags::read() const {
  Known known;
  const auto add = [&](std::string_view tag) {
    for (tag = trim(tag); !tag.empty();
         tag = tag.substr(0, tag.rfind('.') == std::string_view::npos ? 0 : tag.rfind('.')))
      known.tags.try_emplace(lower(tag), tag);
  };
  for (const IniEntry& entry : tables_.front()->project->ini()) {
    if (entry.key.ends_with("GameplayTagList")) add(entry.member("Tag"));
  }
  for (const LintedTable* entry : tables_) {
    const bool is_named_for_tags = lower(entry->file.stem()).find("tag") != std::string::npos;
    if (entry->damaged && is_named_for_tags) known.is_whole = false;
    if (!entry->counts()) continue;
    if (entry->table->name_id("DevComment") == NameId::unknown && !is_named_for_tags) continue;
    for (const Row& row : entry->table->rows())
      add(Field(*entry->table, row)["Tag"].value().text());
  }
  return known;
}

bool DeclaredTags::is_in_code(const std::string& tag) const {
  const std::set<std::string>& literals = tables_.front()->project->string_literals();
  const auto child = literals.lower_bound(tag + ".");
  return literals.contains(tag) || (child != literals.end() && child->starts_with(tag + "."));
}

void DeclaredTags::check(std::string_view tag, const std::function<Place()>& place,
                         std::vector<Finding>& findings) const {
  if (is_none(tag) || tables_.empty() || tables_.front()->project->layout().config.empty()) return;
  const UnrealProject& project = *tables_.front()->project;
  const Known& known = known_.get([&] { return read(); });
  const std::string present = project.redirects().tag(tag);
  const std::string key = lower(present);
  if (known.tags.contains(key) || is_none(key) || is_engine_tag(key) || is_in_code(key)) return;
  // Code may put a tag together, and a tag with a strange root may be a plugin's.
  const std::string root = key.substr(0, key.find('.'));
  const std::string parent = key.substr(0, key.rfind('.') + 1);
  const std::set<std::string>& literals = project.string_literals();
  const bool may_be_built =
      !parent.empty() && (literals.contains(parent) || literals.contains(parent + "%s") ||
                          literals.contains(parent + "%d"));
  const bool is_sure =
      known.is_whole && !may_be_built && (known.tags.contains(root) || is_in_code(root));
  std::vector<std::string> kin;
  // A suggestion is slow, and a long list of findings needs none for each.
  const std::size_t most_kin = findings.size() < 200 ? 500 : 0;
  for (auto at = known.tags.lower_bound(is_sure ? root : "");
       at != known.tags.end() && kin.size() < most_kin; ++at)
    kin.push_back(at->second);
  const auto meant = likely_meant(present, kin);
  Finding& finding = findings.emplace_back(make_finding(
      is_sure ? undeclared_tag : as_warning(undeclared_tag), place(),
      fmt::format(
          "the gameplay tag {}{} is declared in no ini file, tag table or C++ of the project",
          quote(present),
          present == tag ? "" : fmt::format(", to which {} is redirected,", quote(tag))),
      (meant ? fmt::format("Did you mean {}? If not, add", quote(*meant)) : "Add") +
          std::string(" it under Project Settings, Gameplay Tags, or redirect it there.") +
          (is_sure ? "" : " It is fine if a plugin or code that puts tags together declares it.")));
  if (finding.line > 0) return;
  finding.group = finding.message;
  finding.example =
      fmt::format("{} ({})", to_utf8(path_from_utf8(finding.file).stem()), finding.field);
}

}  // namespace hitcheck::linting
