#include "load/scene/read_level.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

TEST_CASE("A level's repeated names are numbered, and a nameless mesh takes the file's stem") {
  const Workspace folder;
  folder.write("cave.obj",
               "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\no rock\nf 1 2 3\no rock\nf 1 2 3\n");
  const FileRef file = folder.write(
      "level.json",
      R"({"file": "cave.obj", "actors": [{"name": "rock", "shape": {"type": "sphere", "radius": 1}}]})");
  CHECK(read_level(Loader(), Setting::load(Loader(), file))->names ==
        std::vector<std::string>{"cave", "rock", "rock#2", "rock#3"});
}

TEST_CASE("An arc is built from prisms with their corners on its circles") {
  const LevelPtr level =
      read_level(Loader(), setting_of(R"({"actors": [{"name": "arc", "shape": {"type": "arc",
    "inner_radius": 100, "outer_radius": 200, "height": 50, "angle": 360, "segments": 3}}]})"));
  const World& world = level->world;
  CHECK_THAT(world.cast({{}, {1, 0, 0}}, 500).value().distance, near(50));  // 100 cos 60°.
  CHECK(world.solid_at({75, 0, 0}));
  CHECK_FALSE(world.solid_at({101, 0, 0}));
}

}  // namespace hitcheck::test
