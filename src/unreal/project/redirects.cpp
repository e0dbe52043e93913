#include "unreal/project/redirects.h"

#include <algorithm>
#include <array>

#include "core/text.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

/// Tools that add a redirect at each rename leave circles, at which the last new name stands.
std::string followed(std::string_view old,
                     const std::function<std::string(const std::string&)>& step) {
  constexpr std::size_t longest_chain = 16;
  std::vector<std::string> names{std::string(old)};
  for (std::string next = step(names.back());
       names.size() < longest_chain && std::ranges::count(names, next) == 0; next = step(next))
    names.push_back(next);
  return names.back();
}

std::string renamed(const std::map<std::string, std::string>& renames, std::string_view old,
                    const std::string& scope = {}) {
  if (renames.empty()) return std::string(old);
  return followed(old, [&](const std::string& name) {
    const auto found = renames.find(lower(scope + name));
    return found == renames.end() ? name : found->second;
  });
}

std::string_view last_name(std::string_view path) {
  return path.substr(path.find_last_of("/.:") + 1);
}

std::string script_package(const std::string& module) {
  return module.starts_with('/') ? module : "/Script/" + module;
}

bool is_set(const IniEntry& entry, std::string_view flag) {
  return equal_ignoring_case(entry.member(flag), "true");
}

}  // namespace

Redirects::Redirects(std::span<const IniEntry> ini) {
  for (const IniEntry& entry : ini) {
    const std::string& key = entry.key;
    if (key == "ClassRedirects" || key == "StructRedirects" || key == "EnumRedirects" ||
        key == "ObjectRedirects")
      add_object(entry.member("OldName"),
                 is_set(entry, "Removed") ? "None" : entry.member("NewName"));
    if (key == "ActiveClassRedirects")
      add_object(entry.member("OldClassName"), entry.member("NewClassName"));
    if (key == "ActiveStructRedirects")
      add_object(entry.member("OldStructName"), entry.member("NewStructName"));
    if (key == "AssetPathRedirects") add_object(entry.member("Old"), entry.member("New"));
    if (key == "PackageRedirects") add_package(entry);
    if (key == "ActiveGameNameRedirects")
      packages_[lower(script_package(entry.member("OldGameName")))] =
          script_package(entry.member("NewGameName"));
    if (key == "ActivePluginRedirects")
      package_parts_.emplace_back(lower("/" + entry.member("OldPluginName") + "/"),
                                  "/" + entry.member("NewPluginName") + "/");
    if (key == "GameplayTagRedirects")
      tags_[lower(entry.member("OldTagName"))] = entry.member("NewTagName");
  }
  // Members go by their owner's present name, so the types come first.
  for (const IniEntry& entry : ini) add_members(entry);
}

void Redirects::add_object(const std::string& old, const std::string& present) {
  if (old.empty() || present.empty()) return;
  objects_[lower(old)] = present;
  if (!is_none(present)) types_[lower(last_name(old))] = last_name(present);
}

void Redirects::add_package(const IniEntry& entry) {
  std::string old = lower(entry.member("OldName"));
  const std::string present = is_set(entry, "Removed") ? "None" : entry.member("NewName");
  if (!is_set(entry, "MatchSubstring") && !is_set(entry, "MatchWildcard")) {
    packages_[old] = present;
    return;
  }
  std::erase(old, '.');  // A wildcard is three dots.
  if (!old.empty()) package_parts_.emplace_back(old, present);
}

void Redirects::add_member(Renames& members, std::string_view owner, std::string_view old,
                           std::string_view present) const {
  if (!old.empty() && !present.empty())
    members[lower(type(last_name(owner)) + "." + std::string(last_name(old)))] = last_name(present);
}

void Redirects::add_members(const IniEntry& entry) {
  const std::string old = entry.member("OldName");
  if (entry.key == "PropertyRedirects")
    add_member(properties_, old.substr(0, old.find_last_of(".:")), old, entry.member("NewName"));
  if (entry.key == "TaggedPropertyRedirects")
    add_member(properties_, entry.member("ClassName"), entry.member("OldPropertyName"),
               entry.member("NewPropertyName"));
  if (entry.key != "EnumRedirects") return;
  add_member(entries_, entry.member("EnumName"), entry.member("OldEnumEntry"),
             entry.member("NewEnumEntry"));
  for (const CellValue& member : entry.value.children) {
    if (member.key != "ValueChanges") continue;
    for (const CellValue& change : member.children)
      add_member(entries_, old, change.key.value_or(""), change.text);
  }
}

std::string Redirects::moved_once(const std::string& path) const {
  std::string package(package_of(path));
  const std::string object = path.substr(package.size());
  for (const std::string_view name : {std::string_view(path), last_name(object)}) {
    const auto found = objects_.find(lower(name));
    if (found == objects_.end()) continue;
    if (!found->second.starts_with('/') && !is_none(found->second))
      return package + "." + found->second;
    return found->second;
  }
  if (const auto found = packages_.find(lower(package)); found != packages_.end())
    return is_none(found->second) ? "None" : found->second + object;
  for (const auto& [old, present] : package_parts_) {
    const std::size_t at = lower(package).find(old);
    // A new folder inside the old one would otherwise be moved again and again.
    if (at == std::string::npos ||
        (present.size() > old.size() &&
         equal_ignoring_case(package.substr(at, present.size()), present)))
      continue;
    return is_none(present) ? "None" : package.replace(at, old.size(), present) + object;
  }
  return path;
}

std::string Redirects::path(std::string_view old) const {
  if (objects_.empty() && packages_.empty() && package_parts_.empty()) return std::string(old);
  return followed(old, [&](const std::string& path) { return moved_once(path); });
}

std::string Redirects::type(std::string_view old) const {
  return renamed(types_, old);
}

std::string Redirects::property(std::string_view owner, std::string_view old) const {
  return renamed(properties_, old, type(owner) + ".");
}

std::string Redirects::entry(std::string_view enum_type, std::string_view old) const {
  return renamed(entries_, old, type(enum_type) + ".");
}

std::string Redirects::tag(std::string_view old) const {
  return renamed(tags_, old);
}

}  // namespace hitcheck
