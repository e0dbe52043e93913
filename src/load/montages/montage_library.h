// The `montages` and `sockets` of a scenario or a configuration.
#pragma once

#include <map>

#include "load/game/skill_reference.h"
#include "load/keys/takes.h"
#include "model/montage.h"

namespace hitcheck {

/// Those two keys of a scenario.
struct AnimationKeys : ObjectKeys {
  AnimationKeys();
  Key<Setting> montages;
  Key<std::vector<Located<Setting>>> sockets;
};

const ObjectKeys& montage_file_keys();

class MontageLibrary {
 public:
  /// `owner` has `montages`: a map with `sockets` beside it, or the path of a file with both.
  /// With `skill_named`, a skill may also be given by its name.
  MontageLibrary(const Loader& loader, const Setting& owner, SkillNamed skill_named = {});

  /// By skill ID, with lengths and notifies alone. No keys of an animation have been read for
  /// these.
  [[nodiscard]] const std::map<int, Montage>& timelines() const { return timelines_; }
  /// The whole of a skill's montage, if it has one.
  [[nodiscard]] std::optional<Montage> load(int skill) const;

 private:
  void add_montages(std::span<const Located<Setting>> montages);
  void add_sockets(std::span<const Located<Setting>> sockets);

  const Loader& loader_;
  SkillNamed skill_named_;
  std::map<int, Montage> timelines_;
  std::map<int, Setting> settings_;
  std::map<std::string, ListedSocket> sockets_;
};

}  // namespace hitcheck
