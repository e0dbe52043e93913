#include "scene/level.h"

#include <map>

#include <fmt/core.h>

#include "scene/read_shape.h"

namespace hitcheck {
namespace {

std::vector<std::string> numbered(std::vector<std::string> names) {
  std::set<std::string> taken(names.begin(), names.end());
  std::map<std::string, int> uses;
  for (std::string& name : names) {
    int& use = ++uses[name];
    if (use == 1) continue;
    while (!taken.insert(fmt::format("{}#{}", name, use)).second) ++use;
    name = fmt::format("{}#{}", name, use);
  }
  return names;
}

}  // namespace

Level read_level(const Setting& setting) {
  setting.allow({"file", "unit", "actors"});
  std::vector<std::string> names;
  std::vector<Body> bodies;
  if (const auto file = setting.find("file")) {
    const std::string stem = file->file().stem();
    for (const PlacedMesh& placed : read_mesh_file(setting)) {
      names.push_back(placed.name.empty() ? stem : placed.name);
      bodies.push_back({Surface{placed.mesh}, placed.transform});
    }
  } else if (const auto unit = setting.find("unit")) {
    unit->fail("there is no file for this unit to apply to",
               "Remove it: actors are always in centimetres.");
  } else if (!setting.find("actors")) {
    setting.fail("the level has neither a file nor actors", R"(Give it "file", "actors" or both.)");
  }
  for (Actor& actor : read_actors(setting.items_of("actors"))) {
    names.push_back(std::move(actor.name));
    bodies.push_back(std::move(actor.body));
  }
  return {numbered(std::move(names)), World(bodies)};
}

}  // namespace hitcheck
