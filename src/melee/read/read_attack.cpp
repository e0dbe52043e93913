#include "melee/read/read_attack.h"

#include <fmt/core.h>

#include "core/wording.h"
#include "load/attacks/asset_attack.h"

namespace hitcheck::melee {
namespace {

struct AttackKeys : ObjectKeys {
  AttackKeys() : ObjectKeys("attack", {&keys<HitKeys>()}) {}
  Key<FileRef> file{this, "file", takes::file_path(), required,
                    "The .uasset of a montage or a sequence."};
  Key<int> hit{this, "hit", takes::integer({.low = 1}),
               by_default("the first, or the nearest to `window`"),
               "Which of its hits, counted from 1 in order of time."};
};

std::vector<std::pair<std::string, std::string>> origin_of(const AssetAttack& attack) {
  constexpr std::array forms{"state", "pair", "instant"};
  const AttackOrigin& from = attack.origin;
  const auto shown = [](const std::optional<FileRef>& file) { return file ? file->shown() : ""; };
  return {{"animation", from.animation.shown()},
          {"section", from.section},
          {"notify", from.notify},
          {"form", forms[static_cast<std::size_t>(from.form)]},
          {"character", shown(from.character)},
          {"mesh", from.mesh.shown()},
          {"weapon", shown(from.weapon)},
          {"socket", from.socket},
          {"start", attack.test.start.bone},
          {"end", attack.test.end.bone}};
}

}  // namespace

const ObjectKeys& attack_keys() {
  return keys<AttackKeys>();
}

Blow read_attack(const Loader& loader, const Setting& attack, std::optional<Interval> window) {
  const auto& key = keys<AttackKeys>();
  const TimelinePtr timeline = load_timeline(loader, key.file.of(attack));
  std::vector<RuledHit> hits = find_hits(loader, *timeline, attack);
  if (hits.empty() && (!window || keys<HitKeys>().notify.in(attack)))
    throw no_hit_error(loader, *timeline, attack);
  if (hits.empty()) hits.emplace_back().rule = attack;
  const auto nearest = std::ranges::min_element(hits, {}, [&](const RuledHit& ruled) {
    return window
               ? std::abs(ruled.hit.window.low + ruled.hit.window.high - window->low - window->high)
               : 0;
  });
  const auto index = static_cast<std::size_t>(
      key.hit.value_or(attack, static_cast<int>(nearest - hits.begin()) + 1) - 1);
  if (index >= hits.size())
    key.hit.at(attack).fail("the animation has " + counted(hits.size(), "hit"),
                            "hitcheck inspect lists them.");
  if (hits[index].hit.event == nullptr) hits[index].hit.window = window.value_or(Interval());
  const AssetAttack found = read_asset_attack(loader, timeline, hits, index, window);
  const HitTest& test = found.test;
  return {.strike =
              Strike{test.hit_box, swing_of(found.weapon, test.hit_box, found.mesh), found.window},
          .place = timeline->asset->file.place(),
          .subject = Subject::asset,
          .floor = found.mesh.location.z,
          .play_rate = found.play_rate,
          .span = found.span,
          .method = test.method.type == TraceMethod::Type::blend ? std::nullopt
                                                                 : std::optional(test.method),
          .margin = keys<HitKeys>().margin.find(hits[index].rule),
          .fields = test.fields,
          .origin = origin_of(found),
          .findings = test.findings};
}

}  // namespace hitcheck::melee
