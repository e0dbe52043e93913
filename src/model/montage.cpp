#include "model/montage.h"

#include <fmt/core.h>

#include "core/text.h"
#include "core/wording.h"

namespace hitcheck {
namespace {

Socket find_socket(const Montage& montage, const Animation& animation, const std::string& mesh_tag,
                   const std::string& name, const Place& asked_at) {
  for (const std::string& key : {fmt::format("{}/{}", mesh_tag, name), name}) {
    const auto listed = montage.sockets.find(lower(key));
    if (listed != montage.sockets.end()) return animation.find(listed->second.socket.get());
  }
  try {
    return animation.find({name});
  } catch (const InputError& error) {
    std::vector<std::string> known;
    known.reserve(montage.sockets.size());
    for (const auto& [key, listed] : montage.sockets) known.push_back(listed.name);
    const auto meant = likely_meant(name, known);
    throw UnknownSocket(
        make_finding(
            rules::invalid_setting, asked_at,
            fmt::format(
                "the hit box's socket {} is neither listed in \"sockets\" nor a bone of the clip",
                quote(name)),
            meant ? fmt::format("Did you mean {}? Its mesh tag must match too.", quote(*meant))
                  : "List it with its bone and offset. " + error.finding().hint),
        name);
  }
}

SwingPtr swing_in(const Montage& montage, const Notify& notify, const HitBox& hit_box,
                  const Placement& mesh) {
  if (notify.swing) return swing_of(notify.swing->get(), hit_box, mesh);
  if (!montage.animation) {
    throw InputError(rules::invalid_setting, notify.place,
                     "the notify has no swing, and its montage has no clip",
                     R"(Give the montage a "clip", or the notify a "swing".)");
  }
  const Animation& animation = *montage.animation->get();
  const auto socket = [&](const std::string& name, const Socket& fallback) {
    return name.empty() ? fallback
                        : find_socket(montage, animation, hit_box.mesh_tag, name, notify.place);
  };
  const Socket start = socket(hit_box.start_socket, {});
  return clip_swing(animation.skeleton, animation.clip, start, socket(hit_box.end_socket, start),
                    mesh);
}

}  // namespace

std::vector<Finding> montage_findings(const Montage& montage) {
  std::vector<Finding> findings;
  const auto add = [&](std::span<const Finding> more) {
    for (const Finding& finding : more) {
      if (std::ranges::count(findings, finding.message, &Finding::message) == 0)
        findings.push_back(finding);
    }
  };
  add(montage.findings);
  for (const Notify& notify : montage.notifies) {
    if (notify.type != NotifyType::melee) continue;
    // A swing that cannot be read is reported by whoever plays it.
    fault_of({}, [&] {
      if (const auto* weapon =
              notify.swing ? std::get_if<AnimatedWeapon>(&notify.swing->get()) : nullptr)
        add(weapon->animation->findings);
      if (!notify.swing && montage.animation) add(montage.animation->get()->findings);
    });
  }
  return findings;
}

Strike strike_of(const Montage& montage, const Notify& notify, const HitBox& hit_box,
                 double half_height) {
  const MeshOffset& offset = montage.mesh.get();
  const Placement mesh{offset.location.value_or(Vec3{0, 0, -half_height}), offset.rotation,
                       offset.scale};
  const double rate = montage.play_rate;
  return {notify.hit_box_for(hit_box),
          at_rate(swing_in(montage, notify, hit_box, mesh), rate),
          {notify.time.low / rate, notify.time.high / rate}};
}

}  // namespace hitcheck
