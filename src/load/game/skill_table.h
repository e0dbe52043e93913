// A game's skills by ID or by name, whatever the layout of their tables.
#pragma once

#include "load/game/game_tables.h"

namespace hitcheck {

class SkillTable : public GameTable {
 public:
  /// The profile's entries that fit no row become skills of their own.
  SkillTable(const Loader& loader, const std::optional<Setting>& files, const Profile& profile,
             TableEdits* edits = nullptr);
  SkillTable(const SkillTable&) = delete;
  SkillTable& operator=(const SkillTable&) = delete;
  ~SkillTable() = default;

  /// For the tables whose cells name these skills.
  [[nodiscard]] const ScenarioReading& reading() const { return reading_; }

  [[nodiscard]] bool has(int id) const { return by_id_.contains(id); }
  /// The row's name, or empty if there is no such skill.
  [[nodiscard]] std::string name_of(int id) const {
    return has(id) ? by_id_.at(id).row().name : "";
  }
  /// The ID as reports give it.
  [[nodiscard]] std::string key_of(int id) const;

  /// The text of each ID that is no number.
  [[nodiscard]] const std::map<int, std::string>& named_ids() const { return named_; }

  /// In order of ID, each with its faults.
  [[nodiscard]] std::vector<SkillRow> all() const;
  /// Throws InputError, pointing at `asked_at`, if there is no such skill.
  [[nodiscard]] SkillRow skill(int id, const Place& asked_at) const;

  /// The ID that a setting gives, as a number or as a name.
  [[nodiscard]] int id_named_by(const Setting& setting) const;

  /// Of the profile's entries that fit no row, and look like slips.
  std::vector<Finding> findings;

 private:
  void add_id(const Field& row);
  void add_profile_skills();
  [[nodiscard]] int id_of(std::string_view name, const Place& asked_at) const;
  [[nodiscard]] bool fits(const NamedSkillRule& entry, int id) const;
  [[nodiscard]] SkillRow read(int id) const;

  ScenarioReading reading_;
  RowsById by_id_;
  std::map<const Row*, int> ids_;
  std::map<int, std::string> named_;
};

}  // namespace hitcheck
