#include "commands/inspect_animation.h"

#include <fmt/core.h>

#include "commands/flag_scenario.h"
#include "core/numbers.h"
#include "core/text.h"
#include "core/version.h"
#include "core/wording.h"
#include "load/animation/read_performer.h"
#include "load/attacks/hit_rules.h"
#include "load/attacks/notify_facts.h"
#include "report/analysis.h"
#include "report/json_report.h"
#include "report/property_json.h"
#include "unreal/animation/sequence_keys.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

std::vector<double> times_of(const InspectOptions& options) {
  return options.times.empty() ? std::vector{0.0} : options.times;
}

void add_sequence(const SequenceKeys& keys, Answer& answer) {
  answer.text += fmt::format("{} of {}, stored as {}.{}{}\n", counted(keys.count, "key"),
                             counted(keys.tracks.size(), "bone"), keys.layout,
                             keys.root_motion ? " It has root motion." : "",
                             keys.additive ? " It is additive." : "");
  answer.json.update(Json::object({{"layout", keys.layout},
                                   {"keys", keys.count},
                                   {"tracks", keys.tracks.size()},
                                   {"root_motion", keys.root_motion},
                                   {"additive", keys.additive},
                                   {"retarget_source", text_or_null(keys.retarget_source)}}));
}

void add_montage(const AnimationAsset& asset, Answer& answer) {
  Json slots = Json::array();
  for (const SlotTrack& slot : asset.slots) {
    answer.text += fmt::format("\nSlot {}:\n", printable(slot.name));
    Json segments = Json::array();
    for (const auto& [animation, start, from, to, rate, loops] : slot.segments) {
      answer.text +=
          fmt::format("  {:>8.4f}  {}, from {} to {} s, at rate {}{}\n", start,
                      printable(object_name(animation)), rounded(from, 4), rounded(to, 4),
                      rounded(rate, 4), loops == 1 ? "" : fmt::format(", {} times", loops));
      segments.push_back(Json::object({{"animation", text_or_null(animation)},
                                       {"start", start},
                                       {"anim_start", from},
                                       {"anim_end", to},
                                       {"rate", rate},
                                       {"loops", loops}}));
    }
    slots.push_back(Json::object({{"name", slot.name}, {"segments", std::move(segments)}}));
  }
  Json sections = Json::array();
  answer.text += "\nSections:\n";
  for (const auto& [name, start, next] : asset.sections) {
    answer.text += printable(fmt::format("  {:>8.4f}  {}{}", start, name,
                                         next.empty() ? "" : ", then " + next)) +
                   "\n";
    sections.push_back(
        Json::object({{"name", name}, {"start", start}, {"next", text_or_null(next)}}));
  }
  answer.json.update(Json::object({{"blend_in", asset.blend_in},
                                   {"blend_out", asset.blend_out},
                                   {"slots", std::move(slots)},
                                   {"sections", std::move(sections)}}));
}

void add_notifies(const Loader& loader, const Timeline& timeline, Answer& answer) {
  const std::vector<RuledHit> hits =
      find_hits(loader, timeline, Setting::parse(source_from_text("{}", "inspect")));
  answer.text += fmt::format("\n{}:\n", counted(timeline.notifies.size(), "notify", "notifies"));
  Json notifies = Json::array();
  for (const NotifyEvent& event : timeline.notifies) {
    Json json = Json::object({{"name", event.name},
                              {"class", text_or_null(event.class_path)},
                              {"start", event.start},
                              {"end", event.end},
                              {"properties", property_json(event.properties)}});
    Json defaults = Json::object();
    // A class that cannot be read has no defaults to show. Lint reports it.
    fault_of({}, [&] { defaults = property_json(NotifyFacts(loader, timeline, &event).values()); });
    for (const auto& [name, value] : json.at("properties").items()) defaults.erase(name);
    const auto hit =
        std::ranges::find(hits, &event, [](const RuledHit& ruled) { return ruled.hit.event; });
    answer.text +=
        printable(fmt::format(
            "  {:>8.4f} {:<10} {}{}{}", event.start,
            event.end ? fmt::format("to {:.4f}", *event.end) : "", event.name,
            event.class_path.empty() ? "" : fmt::format(" ({})", object_name(event.class_path)),
            hit == hits.end() ? "" : "  <- hit: " + hit->hit.pattern)) +
        "\n";
    for (const auto& [name, value] : json.at("properties").items())
      answer.text += fmt::format("{:>24}{}: {}\n", "", printable(name),
                                 printable(shorten(one_line(value), 300)));
    json.update(Json::object({{"defaults", std::move(defaults)},
                              {"from", text_or_null(event.from)},
                              {"hit", hit == hits.end() ? Json() : Json(hit->hit.pattern)}}));
    notifies.push_back(std::move(json));
  }
  add_member(answer.json, "notifies", std::move(notifies));
}

void add_missing(const Loader& loader, const Timeline& timeline, Answer& answer) {
  std::set<std::string> missing;
  const auto add = [&](const std::string& path, Finding finding) {
    if (finding.rule != rules::damaged_asset.id) finding.severity = Severity::warning;
    if (missing.insert(path).second) answer.findings.push_back(std::move(finding));
  };
  const AnimationAsset& asset = *timeline.asset;
  if (!asset_named(loader, asset.file, asset.skeleton_path))
    add(asset.skeleton_path, missing_skeleton(asset));
  for (const Lap& lap : timeline.laps) {
    if (!lap.animation) add(lap.path, missing_lap(timeline, lap));
  }
  add_member(answer.json, "missing", json_array(missing));
}

}  // namespace

void add_poses(const Animation& animation, const InspectOptions& options, Answer& answer) {
  const std::vector<double> times = times_of(options);
  Json poses = json_array(times, [](double time) { return Json::object({{"time", time}}); });
  answer.text += "\nPlaces, in centimetres:\n";
  for (const std::string& name : options.sockets) {
    const Socket socket = animation.find({.bone = name, .place = {.file = "--socket"}});
    const SwingPtr swing = clip_swing(animation.skeleton, animation.clip, socket, socket);
    for (std::size_t i = 0; i < times.size(); ++i) {
      const Vec3 at = swing->at(times[i]).start;
      poses[i][name] = to_json(at);
      answer.text +=
          fmt::format("  {} at {} s: ({}, {}, {})\n", printable(name), shortest(times[i]),
                      rounded(at.x, 3), rounded(at.y, 3), rounded(at.z, 3));
    }
  }
  add_member(answer.json, "poses", std::move(poses));
  answer.findings.insert(answer.findings.end(), animation.findings.begin(),
                         animation.findings.end());
}

Answer inspect_animation(const Loader& loader, const FileRef& file, const InspectOptions& options) {
  const TimelinePtr timeline = load_timeline(loader, file);
  const AnimationAsset& asset = *timeline->asset;
  Answer answer{
      Json::object({{"version", format_version},
                    {"kind", "animation"},
                    {"class", asset.class_name},
                    {"length", asset.length},
                    {"rate_scale", asset.rate_scale},
                    {"skeleton", text_or_null(asset.skeleton_path)}}),
      printable(fmt::format("{}: an {} of {} s at a Rate Scale of {}, for {}", file.shown(),
                            asset.class_name, rounded(asset.length, 4),
                            rounded(asset.rate_scale, 4), object_name(asset.skeleton_path))) +
          "\n"};
  if (asset.is_sequence()) {
    add_sequence(*load_sequence_keys(loader, file), answer);
  } else {
    add_montage(asset, answer);
  }
  add_notifies(loader, *timeline, answer);
  add_missing(loader, *timeline, answer);
  if (!options.sockets.empty()) {
    Performer performer = read_performer(
        loader, flag_scenario("", "{}", options.performer, {.root = file.root}).setting, file);
    // A first socket that the character lacks is one of the weapon's.
    if (performer.weapon && PlayedAsset(loader, timeline, {performer.character, performer.mesh})
                                .rig.find(options.sockets.front()))
      performer.weapon_socket.bone = options.sockets.front();
    const auto [first, last] = std::ranges::minmax(times_of(options));
    const auto within = [&](double time) { return std::clamp(time, 0.0, asset.length); };
    add_poses(PlayedAsset(loader, timeline, performer)
                  .animation({0, asset.length}, {within(first), within(last)}),
              options, answer);
  }
  add_member(answer.json, "findings", to_json(answer.findings));
  return answer;
}

}  // namespace hitcheck
