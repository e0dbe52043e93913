// One attack as a project's assets describe it: its window, its weapon's motion, and its test.
#pragma once

#include "load/attacks/hit_rules.h"
#include "load/attacks/hit_test.h"

namespace hitcheck {

/// Where each part of an attack was found. A part that it does not have is empty.
struct AttackOrigin {
  FileRef animation;
  std::string notify;
  HitForm form = HitForm::state;
  std::string section;
  std::optional<FileRef> character;
  FileRef mesh;
  std::optional<FileRef> weapon;
  std::string socket;
};

struct AssetAttack {
  AttackOrigin origin;
  HitTest test;  ///< With all that had to be assumed as its findings.
  AnimatedWeapon weapon;
  Placement mesh;  ///< In the actor, whose centre is the origin and who faces +X.
  Interval window;
  Interval span;  ///< The part of the timeline that belongs to this blow and to no other.
  double play_rate = 1;
};

/// `hits` are all those of the timeline, and `index` is one of them. The poses also cover
/// `also`. Throws InputError.
AssetAttack read_asset_attack(const Loader& loader, const TimelinePtr& timeline,
                              std::span<const RuledHit> hits, std::size_t index,
                              std::optional<Interval> also = {});

/// Positions on the timeline for each second of the game.
double play_rate_of(const Timeline& timeline, const Setting& rule);

}  // namespace hitcheck
