#include "load/attacks/attack_warnings.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "load/animation/name_words.h"

namespace hitcheck {
namespace {

constexpr Rule unreliable_notify{"unreliable-notify", Severity::warning};

/// The ways in which the game's pose during the window is not the animation's alone.
std::vector<std::string> pose_changes(const Timeline& timeline, Interval window, double rate) {
  const AnimationAsset& asset = *timeline.asset;
  std::vector<std::string> changes;
  if (window.low < 0.9 * asset.blend_in * rate) changes.emplace_back("it is still blending in");
  if (window.high > asset.length - 0.9 * asset.blend_out * rate)
    changes.emplace_back("it is blending out");
  if (NameWords(timeline.slot).has_any("upper arm arms torso") || asset.slots.size() > 1)
    changes.push_back(
        fmt::format("its slot {} may move only a part of the body", quote(timeline.slot)));
  if (std::ranges::any_of(timeline.notifies, [&](const NotifyEvent& event) {
        return event.class_path.ends_with("MotionWarping") && event.start < window.high &&
               event.end > window.low;
      }))
    changes.emplace_back("motion warping moves the actor");
  return changes;
}

void add_notify_faults(const Timeline& timeline, const HitNotify& hit,
                       std::vector<Finding>& findings) {
  const auto add = [&](std::string_view what, std::string hint) {
    findings.push_back(make_finding(unreliable_notify, timeline.asset->file.place(),
                                    fmt::format("the hit {} {}", quote(hit.pattern), what),
                                    std::move(hint)));
  };
  if (!hit.is_closed)
    add("is opened and never closed, so it is taken to last to the end", "Add the closing notify.");
  if (hit.event != nullptr && hit.event->chance < 1)
    add(fmt::format("fires in only {} of swings", percent(std::max(hit.event->chance, 0.0))),
        "Set its Notify Trigger Chance to 1. The miss rates are those of the swings in which it "
        "fires.");
  if (hit.event != nullptr && !hit.event->on_dedicated_server)
    add("does not fire on a dedicated server",
        "Tick its Trigger on Dedicated Server, if the server tests hits.");
}

}  // namespace

std::vector<Finding> attack_warnings(const Attacker& attacker, const RuledHit& ruled,
                                     const HitTest& test, double rate) {
  const PlayedAsset& played = attacker.played;
  const Timeline& timeline = *played.timeline;
  const FileRef& file = timeline.asset->file;
  std::vector<Finding> findings;
  const auto add = [&](const Rule& rule, const FileRef& at, std::string message, std::string hint) {
    findings.push_back(make_finding(rule, at.place(), std::move(message), std::move(hint)));
  };
  if (ruled.is_guessed) {
    add(rules::attack_guessed, file,
        fmt::format("by its name, {} is taken for the hit", quote(ruled.hit.pattern)),
        R"(Name another with --notify, or confirm it in "hits" of hitcheck.json, which hitcheck init proposes.)");
  }
  if (!attacker.other_characters.empty()) {
    add(rules::attack_guessed, played.character->file(),
        fmt::format("this is taken for the attacker, though {} would fit as well",
                    listed(attacker.other_characters, 4)),
        "Name another with --character.");
  }
  if (attacker.guessed_weapon && played.weapon)
    add(rules::attack_guessed, *played.weapon, "this is taken for the weapon",
        "Name another with --weapon.");
  for (std::optional<std::size_t> node = played.node_of(test.start); node;
       node = played.rig.nodes()[*node].parent) {
    for (const LoosePart& part : played.rig.loose_parts()) {
      if (part.name != played.rig.nodes()[*node].name || part.lacking.starts_with('/')) continue;
      add(rules::pose_assumed, played.body->file,
          fmt::format("{} hangs on the socket {}, which is not at hand, so it is put at its "
                      "parent's origin",
                      quote(part.name), quote(part.lacking)),
          "Name the mesh that has that socket with --mesh.");
    }
  }
  if (const auto changes = pose_changes(timeline, ruled.hit.window, rate); !changes.empty()) {
    add(rules::pose_assumed, file,
        fmt::format("the animation is played at full weight, but during the window {}",
                    listed(changes)),
        "For the game's own poses, record its sockets as CSV and give that by --animation.");
  }
  add_notify_faults(timeline, ruled.hit, findings);
  return findings;
}

}  // namespace hitcheck
