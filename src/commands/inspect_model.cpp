#include "commands/inspect_model.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/version.h"
#include "core/wording.h"
#include "scene/socket_tracks.h"
#include "scene/swing_guess.h"

namespace hitcheck {
namespace {

std::optional<std::size_t> chosen_bone(const Model& model, const std::string& wanted,
                                       const std::vector<std::string>& bones) {
  if (wanted.empty()) return weapon_node(model);
  const auto found = std::ranges::find_if(
      model.nodes, [&](const Node& node) { return equal_ignoring_case(node.name, wanted); });
  if (found == model.nodes.end())
    throw InputError(rules::bad_argument, {}, "there is no bone " + quote(wanted),
                     suggest(wanted, bones));
  return found - model.nodes.begin();
}

void add_animation(const FileRef& file, const Model& model, const InspectOptions& options,
                   Answer& answer) {
  std::vector<std::string> bones;
  for (const Node& node : model.nodes) {
    if (!node.name.empty() && node.name.find("$AssimpFbx$") == std::string::npos)
      bones.push_back(node.name);
  }
  const auto bone = chosen_bone(model, options.bone, bones);
  // A recorded socket is the tip itself.
  const Vec3 offset = file.extension() == ".csv" ? Vec3() : guessed_tip;
  answer.text += fmt::format(
      "\n{}, with the window in which {} moves fastest:\n", counted(model.clips.size(), "clip"),
      bone ? fmt::format("a tip {} cm along {}", offset.z, printable(model.nodes[*bone].name))
           : "the bone given by --bone");
  Json clips = Json::object();
  std::set<std::string> seen;
  for (const Clip& clip : model.clips) {
    if (!seen.insert(clip.name).second) continue;
    const std::vector<Burst> bursts =
        fastest_bursts(*clip_swing(model, clip, {bone}, {bone, offset}), 1);
    Json entry = Json::object({{"duration", clip.duration}});
    answer.text += fmt::format("  {:<40}{:>6.2f} s", printable(clip.name), clip.duration);
    for (const auto& [window, speed] : bursts) {
      entry.add("suggested_window", Json::array({window.low, window.high}));
      entry.add("peak_speed", speed);
      answer.text += fmt::format("   {:.2f} to {:.2f} s, up to {} m/s", window.low, window.high,
                                 rounded(speed / 100));
    }
    answer.text += "\n";
    clips.add(clip.name, std::move(entry));
  }
  answer.text +=
      fmt::format("\n{}:\n  {}\n", counted(bones.size(), "bone or node", "bones and nodes"),
                  printable(join(bones, ", ")));
  answer.json.add("clips", std::move(clips));
  answer.json.add("bones", Json::array_of(bones));
  answer.json.add("tip_bone", bone ? Json(model.nodes[*bone].name) : Json());
}

}  // namespace

Answer inspect_model(const FileRef& file, const InspectOptions& options) {
  const Model model = load_animation(file, options.unit);
  Answer answer{Json::object({{"version", format_version},
                              {"kind", model.clips.empty() ? "level" : "animation"}}),
                printable(file.shown()) + "\n"};
  if (!model.clips.empty()) add_animation(file, model, options, answer);
  return answer;
}

}  // namespace hitcheck
