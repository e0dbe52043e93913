// The renames that a project's ini files tell the engine about: its CoreRedirects, the older forms
// of those, and the redirects of gameplay tags. A chain of renames is followed to its end.
#pragma once

#include <map>

#include "unreal/project/ini_files.h"

namespace hitcheck {

class Redirects {
 public:
  explicit Redirects(std::span<const IniEntry> ini);

  /// Whether any type, property or enum entry is renamed.
  [[nodiscard]] bool renames_code() const {
    return !types_.empty() || !properties_.empty() || !entries_.empty();
  }

  // Each of these gives its argument if nothing renames it. Types go by their short names.

  /// Of an asset or a C++ type, such as `/Script/Game.Row`. It is `None` for one that is marked as
  /// removed.
  [[nodiscard]] std::string path(std::string_view old) const;
  [[nodiscard]] std::string type(std::string_view old) const;
  [[nodiscard]] std::string property(std::string_view owner, std::string_view old) const;
  [[nodiscard]] std::string entry(std::string_view enum_type, std::string_view old) const;
  [[nodiscard]] std::string tag(std::string_view old) const;

 private:
  using Renames = std::map<std::string, std::string>;  // By the old name, in lower case.

  void add_object(const std::string& old, const std::string& present);
  void add_package(const IniEntry& entry);
  void add_member(Renames& members, std::string_view owner, std::string_view old,
                  std::string_view present) const;
  void add_members(const IniEntry& entry);
  [[nodiscard]] std::string moved_once(const std::string& path) const;

  Renames objects_;
  Renames types_;
  Renames packages_;
  std::vector<std::pair<std::string, std::string>> package_parts_;
  Renames properties_;  // These two by `owner.name`.
  Renames entries_;
  Renames tags_;
};

}  // namespace hitcheck
