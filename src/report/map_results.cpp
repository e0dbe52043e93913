#include "report/map_results.h"

#include "report/analysis.h"

namespace hitcheck {

Json map_results(const MapContents& map) {
  const auto part_results = [](const UnreadPart& part) {
    return Json::object({{"actor", part.actor},
                         {"what", part.what},
                         {"cause", part.cause},
                         {"at", part.place ? to_json(*part.place) : Json()},
                         {"has_stand_in", part.has_stand_in}});
  };
  return Json::object(
      {{"levels", json_array(map.levels)},
       {"actor_count", map.actors.size()},
       {"colliding_components", map.colliding_components},
       {"unread_count", map.unread.size()},
       {"unread", json_array(map.unread, part_results)},
       {"navmesh_corners", map.navmesh_corners.size()},
       {"navmesh_corners_on_floor", map.navmesh_corners.size() - map.corners_off_floor.size()}});
}

}  // namespace hitcheck
