// Structs and enums that were made in the editor. A table stores only their internal names, and
// leaves out each field that equals its default; the rest is in their own assets.
#pragma once

#include <map>
#include <set>

#include "tables/asset_file.h"

namespace hitcheck {

class BlueprintTypes {
 public:
  BlueprintTypes(const AssetFile& table, Allowance& allowance);

  /// Adds the defaults that were left out, and gives fields and entries their authored names.
  /// Without a struct's asset, a field that only some of its values have is unknown in the others.
  void complete(std::vector<Decoded>& rows);

  /// The types whose assets were needed and not found.
  [[nodiscard]] const std::set<std::string>& missing() const { return missing_; }
  [[nodiscard]] bool is_blueprint(const std::string& type) const { return paths_.contains(type); }

 private:
  struct Member {
    std::string label;
    Decoded initial;  ///< Its key is the member's internal name.
  };

  void learn_imports(const Package& package);
  /// The properties of the export of this class in the type's asset.
  std::optional<Decoded> load(const std::string& type, std::string_view class_name);
  const std::vector<Member>* members_of(const std::string& type);
  std::string label_of(const std::string& type, const std::string& entry);
  Decoded default_of(const Decoded& description);

  void note_members(const Decoded& value);
  void merge(Decoded& value, const Decoded& initial);
  void fill(Decoded& value, int depth);
  void rename(Decoded& value);

  const AssetFile& table_;
  Allowance& allowance_;
  std::map<std::string, std::string> paths_;  // By the type's name.
  std::map<std::string, std::optional<std::vector<Member>>> structs_;
  std::map<std::string, std::optional<Decoded>> enums_;
  std::map<std::string, std::vector<std::string>> seen_members_;
  std::set<std::string> missing_;
};

}  // namespace hitcheck
