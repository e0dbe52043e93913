#include "commands/inspect_map.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/version.h"
#include "core/wording.h"
#include "geometry/point_text.h"
#include "geometry/trig.h"
#include "load/scene/read_level.h"
#include "report/analysis.h"
#include "report/json_report.h"
#include "report/map_results.h"

namespace hitcheck {
namespace {

Json corners_json(const Aabb& box) {
  return box.empty() ? Json() : Json::array({to_json(box.low), to_json(box.high)});
}

std::string map_text(const Level& level, const MapContents& map) {
  std::map<std::string, std::vector<std::string>> by_class;
  for (const MapActor& actor : map.actors) by_class[actor.class_name].push_back(actor.label);
  std::string text = fmt::format(
      "\n{} in {}. Sight is blocked by {}, with {}.\n", counted(map.actors.size(), "actor"),
      counted(map.levels.size(), "level"), counted(map.colliding_components, "component"),
      counted(level.triangles, "triangle"));
  for (const auto& [name, labels] : by_class)
    text += printable(fmt::format("  {:>5} {}: {}", labels.size(), name, listed(labels, 5))) + "\n";
  text += fmt::format("\n{} with sight\n", counted(map.guards.size(), "guard"));
  for (const Guard& guard : map.guards)
    text += printable(fmt::format("  {} at {} sees {} within {}° of its gaze, and has {}",
                                  guard.label, point_text(guard.eye), length_text(guard.range),
                                  rounded(guard.half_angle),
                                  counted(guard.patrol.size(), "waypoint"))) +
            "\n";
  return text;
}

}  // namespace

Answer inspect_map(const Loader& loader, const FileRef& file) {
  const LevelPtr level =
      read_level(loader, Setting::parse(source_made_from(
                             one_line(Json::object({{"file", to_utf8(file.path.filename())}})),
                             {.file = "command line"}, file)));
  const MapContents map = level->map.value_or(MapContents());
  Json json = Json::object({{"version", format_version},
                            {"kind", "map"},
                            {"triangles", level->triangles},
                            {"bounds", corners_json(level->world.bounds())}});
  json.update(map_results(map));
  add_member(json, "actors", json_array(map.actors, [](const MapActor& actor) {
               return Json::object({{"label", actor.label},
                                    {"class", actor.class_name},
                                    {"location", to_json(actor.place.origin)},
                                    {"yaw", atan2_degrees(actor.place.axes.x.xy())},
                                    {"folder", actor.folder},
                                    {"tags", json_array(actor.tags)},
                                    {"volume", corners_json(actor.volume)}});
             }));
  add_member(
      json, "guards", json_array(map.guards, [](const Guard& guard) {
        return Json::object(
            {{"label", guard.label},
             {"eye", to_json(guard.eye)},
             {"yaw", guard.yaw},
             {"range", guard.range},
             {"half_angle", guard.half_angle},
             {"speed", guard.speed},
             {"patrol", json_array(guard.patrol, [](Vec3 point) { return to_json(point); })}});
      }));
  add_member(json, "findings", to_json(level->findings));
  return {std::move(json), printable(file.shown()) + "\n" + map_text(*level, map), level->findings};
}

}  // namespace hitcheck
