// What differs from game to game: its column names, its skill classes and its damage rules.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "load/game/column_role.h"
#include "load/game/columns.h"
#include "load/game/read_mechanics.h"
#include "load/keys/key.h"
#include "load/presets/presets.h"
#include "model/rules.h"
#include "model/skill_class.h"

namespace hitcheck {

const ObjectKeys& profile_keys();
/// The keys with which a scenario chooses its profile.
const ObjectKeys& profile_choice_keys();

/// A profile's word on one column.
struct GivenRole {
  std::string table;  ///< The name of its file without the ending, or of its class; empty for any.
  std::string column;
  ColumnRole role = ColumnRole::none;
  Place place;
};

class Profile {
 public:
  /// A preset, under the file or object that `owner` gives as its `profile`, if any.
  /// `preset` applies if `owner` names none.
  static Profile named_by(const Loader& loader, const Setting& owner,
                          std::string_view preset = no_game);
  static Profile standard();

  std::string encoding;  ///< The code page of the game's tables, where they are not Unicode.

  /// The game's way to a column from the struct that holds it. Empty if that struct stands for it.
  [[nodiscard]] const std::vector<std::string>& path_of(Column column) const {
    return paths_[index_of(column)];
  }
  /// Whether the profile gives the column a name of the game's own.
  [[nodiscard]] bool maps(Column column) const { return mapped_[index_of(column)].has_value(); }
  /// Where it does so.
  [[nodiscard]] Place mapped_at(Column column) const {
    return mapped_[index_of(column)].value_or(Place());
  }
  /// What a row that lacks the column has.
  [[nodiscard]] double default_of(Column column) const { return defaults_[index_of(column)]; }
  /// The game's name for a column, for messages.
  [[nodiscard]] std::string name_of(Column column) const;

  /// Our name for one of the game's enum entries in this column.
  [[nodiscard]] std::string_view entry(Column column, std::string_view theirs) const;

  /// Null for a class that the profile does not describe.
  [[nodiscard]] std::shared_ptr<const SkillClass> skill_class(std::string_view name) const;

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const ProfileData& data() const { return data_; }
  /// The file that it is written in, unless it is only a preset.
  [[nodiscard]] const std::optional<FileRef>& file() const { return file_; }

  /// Columns of a skill that the game never reads, and the value that each has by default.
  [[nodiscard]] const std::map<std::string, double>& unread_columns() const {
    return unread_columns_;
  }

  [[nodiscard]] const std::vector<GivenRole>& roles() const { return roles_; }

 private:
  Profile(const std::optional<Setting>& own, const std::string& preset);
  void read_columns(const Setting& profile);

  std::array<std::vector<std::string>, column_names.size()> paths_;
  std::array<std::map<std::string, std::string>, column_names.size()> entries_;
  std::array<std::optional<Place>, column_names.size()> mapped_;
  std::array<double, column_names.size()> defaults_{};
  SkillClasses classes_;
  Rules rules_;
  ProfileData data_;
  std::optional<FileRef> file_;
  std::map<std::string, double> unread_columns_;
  std::vector<GivenRole> roles_;
};

}  // namespace hitcheck
