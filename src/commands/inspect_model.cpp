#include "commands/inspect_model.h"

#include <fmt/core.h>

#include "commands/inspect_animation.h"
#include "core/json.h"
#include "core/numbers.h"
#include "core/parallel.h"
#include "core/text.h"
#include "core/version.h"
#include "core/wording.h"
#include "geometry/point_text.h"
#include "load/animation/socket_tracks.h"
#include "load/scene/read_level.h"
#include "model/swing_guess.h"
#include "nav/build_floor.h"
#include "nav/storeys.h"
#include "report/analysis.h"
#include "report/json_report.h"

namespace hitcheck {
namespace {

std::optional<std::size_t> chosen_bone(const SceneFile& scene, const std::string& wanted,
                                       const std::vector<std::string>& bones) {
  if (wanted.empty()) return weapon_node(scene.nodes);
  const auto found = std::ranges::find_if(
      scene.nodes, [&](const Node& node) { return equal_ignoring_case(node.name, wanted); });
  if (found == scene.nodes.end())
    throw InputError(rules::bad_argument, {}, "there is no bone " + quote(wanted),
                     suggest(wanted, bones));
  return found - scene.nodes.begin();
}

void add_animation(const FileRef& file, const SceneFile& scene, const InspectOptions& options,
                   Answer& answer) {
  std::vector<std::string> bones;
  for (const Node& node : scene.nodes) {
    if (!node.name.empty()) bones.push_back(node.name);
  }
  const auto bone = chosen_bone(scene, options.bone, bones);
  // A recorded socket is the tip itself.
  const Vec3 offset = file.extension() == ".csv" ? Vec3() : guessed_tip;
  answer.text += fmt::format(
      "\n{}, with the window in which {} moves fastest:\n", counted(scene.clips.size(), "clip"),
      bone ? fmt::format("a tip {} cm along {}", offset.z, printable(scene.nodes[*bone].name))
           : "the bone given by --bone");
  Json clips = Json::object();
  std::set<std::string> seen;
  for (const Clip& clip : scene.clips) {
    if (!seen.insert(clip.name).second) continue;
    const std::vector<Burst> bursts =
        fastest_bursts(*clip_swing(scene.nodes, clip, {bone}, {bone, offset}), 1);
    Json entry = Json::object({{"duration", clip.duration}});
    answer.text += fmt::format("  {:<40}{:>6.2f} s", printable(clip.name), clip.duration);
    for (const auto& [window, speed] : bursts) {
      add_member(entry, "suggested_window", Json::array({window.low, window.high}));
      add_member(entry, "peak_speed", speed);
      answer.text += fmt::format("   {:.2f} to {:.2f} s, up to {} m/s", window.low, window.high,
                                 rounded(speed / 100));
    }
    answer.text += "\n";
    add_member(clips, clip.name, std::move(entry));
  }
  answer.text +=
      fmt::format("\n{}:\n  {}\n", counted(bones.size(), "bone or node", "bones and nodes"),
                  printable(join(bones, ", ")));
  add_member(answer.json, "clips", std::move(clips));
  add_member(answer.json, "bones", json_array(bones));
  add_member(answer.json, "tip_bone", bone ? Json(scene.nodes[*bone].name) : Json());
}

void add_level(const Loader& loader, const FileRef& file, const InspectOptions& options,
               Answer& answer) {
  Json setting = Json::object({{"file", to_utf8(file.path.filename())}});
  if (options.unit) add_member(setting, "unit", options.unit);
  const auto read = [&] {
    return read_level(loader, Setting::parse(source_made_from(one_line(setting),
                                                              {.file = "command line"}, file)));
  };
  LevelPtr loaded = read();
  answer.findings = loaded->findings;
  // Floors mean nothing at a wrong scale.
  if (!options.unit && loaded->likely_unit != loaded->unit) {
    add_member(setting, "unit", loaded->likely_unit);
    loaded = read();
  }
  const Level& level = *loaded;
  const Aabb& bounds = level.world.bounds();
  const Vec2 size = level.built_up.size();
  const Floor floor = build_floor(
      level.world, Grid::covering(level.built_up, std::max({size.x, size.y, 1.0}) / 300), {},
      resolve_jobs(0));
  answer.text +=
      fmt::format("\n{} in {}, read at {} cm to the unit; the likely unit is {} cm.\n",
                  counted(level.triangles, "triangle"), counted(level.names.size(), "actor"),
                  shortest(level.unit), shortest(level.likely_unit));
  answer.text += fmt::format(
      "Bounds: {} to {}, at heights from {} to {} cm.\nActors: {}\n\nFloors, roofs included:\n",
      point_text(bounds.low.xy()), point_text(bounds.high.xy()), rounded(bounds.low.z, 0),
      rounded(bounds.high.z, 0), printable(listed(level.names, 40)));
  Json floors = Json::array();
  for (const Storey& storey : storeys_of(floor)) {
    floors.push_back(Json::object({{"z", Json::array({storey.z.low, storey.z.high})},
                                   {"usual_z", storey.usual_z},
                                   {"area", floor.area(storey.spans)}}));
    answer.text += fmt::format("  about {} at heights from {} to {} cm, mostly near {}\n",
                               area_text(floor.area(storey.spans)), rounded(storey.z.low, 0),
                               rounded(storey.z.high, 0), rounded(storey.usual_z, 0));
  }
  if (floor.spans.empty()) answer.text += "  none\n";
  for (const auto& [key, value] :
       JsonMembers{{"unit", level.unit},
                   {"likely_unit", level.likely_unit},
                   {"triangles", level.triangles},
                   {"bounds", Json::array({to_json(bounds.low), to_json(bounds.high)})},
                   {"floors", floors},
                   {"actors", json_array(level.names)},
                   {"findings", to_json(answer.findings)}}) {
    add_member(answer.json, key, value);
  }
}

}  // namespace

Answer inspect_model(const Loader& loader, const FileRef& file, const InspectOptions& options) {
  const auto scene = load_animation(loader, file, options.unit);
  Answer answer{Json::object({{"version", format_version},
                              {"kind", scene->clips.empty() ? "level" : "animation"}}),
                printable(file.shown()) + "\n"};
  answer.findings = scene->findings;
  if (!scene->clips.empty()) add_animation(file, *scene, options, answer);
  if (!options.sockets.empty()) {
    const Clip* clip = scene->clips.empty() ? nullptr : scene->clips.data();
    if (!options.clip.empty())
      clip = &Setting::parse(source_from_text(one_line(Json(options.clip)), "--clip"))
                  .choice(scene->clips, "clip");
    if (options.clip.empty() && scene->clips.size() > 1)
      throw InputError(rules::bad_argument, file.place(),
                       "the file has " + counted(scene->clips.size(), "clip"),
                       "Name one with --clip.");
    add_poses({file.shown(), scene->nodes, clip == nullptr ? Clip() : *clip}, options, answer);
  }
  // A level may have a door that moves, but a character is no level.
  if (scene->clips.empty() ||
      (!weapon_node(scene->nodes) && options.bone.empty() && has_scene_extension(file) &&
       !load_scene_file(loader, file, ScenePart::meshes)->meshes.empty())) {
    add_level(loader, file, options, answer);
  }
  return answer;
}

}  // namespace hitcheck
