#include <fmt/core.h>

#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

TEST_CASE("A damaged FBX is an error for its scenario, and the rest of the batch runs") {
  const auto knight = shared_path("real/characters/quaternius_knight.fbx");
  if (!knight) return;
  const Workspace work;
  for (const auto& [offset, byte] : {std::pair<std::size_t, char>{77236, 8}, {39465, 31}}) {
    std::string bytes = read_bytes({*knight, {}});
    bytes.at(offset) = byte;
    work.write(fmt::format("{}.fbx", offset), bytes);
    work.write(fmt::format("s/{}.json", offset), fmt::format(R"({{"version": 1, "kind": "melee",
                 "hitbox": {{"DetectionType": "Sphere", "Radius": 5}},
                 "swing": {{"clip": {{"file": "../{}.fbx", "start": {{"bone": "Palm.R"}}}}}}}})",
                                                             offset));
  }
  work.write("s/sound.json", tiny_scenario());
  const Process batch = work.hitcheck("run s --out out --no-images");
  CHECK(batch.status == 2);
  CHECK_THAT(work.read("out/77236/report.json"), has("at byte 77174, a skin weighs vertex 524515"));
  CHECK_THAT(work.read("out/39465/report.json"), has("at byte 39461, an array claims 520094247"));
  CHECK(Json::parse(work.read("out/sound/report.json")).at("status") == "pass");
}

}  // namespace hitcheck::test
