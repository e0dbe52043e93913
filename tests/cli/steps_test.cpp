#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

TEST_CASE("steps works from flags alone, marks the current setting, and ends with advice") {
  const Workspace folder;
  folder.copy_in("data");
  const std::string command =
      "steps --table Skills.json --skill Slash --animation warden.gltf --fps 30 --set "
      "reach_map/cells=30 ";
  const Process process = folder.hitcheck(command + "--start hand_r:12,0,0 --end hand_r:105,0,0");
  CHECK(process.status == 0);
  CHECK_THAT(process.out, has("<- current") && has("sample_animation") && has("At 30 fps: ") &&
                              has("window-guessed"));
  CHECK(folder.read("out/steps/reach.png").starts_with("\x89PNG"));
  CHECK_THAT(folder.hitcheck(command + "--start hand_x").err,
             has("--start (swing.clip.start.bone): error") && has("\"hand_r\""));
  CHECK(folder.hitcheck("steps --table Skills.json").status == 2);
}

TEST_CASE(
    "Every melee attack of Sonheim's table gets a count or a fix on the KayKit knight, from a "
    "drafted montages file") {
  const auto real = shared_path("real");
  if (!real) return;
  const Workspace folder;
  const std::string table = to_utf8(*real / "tables/sonheim/Skill.json");
  const std::string knight = to_utf8(*real / "characters/kaykit_knight.glb");
  CHECK(folder.hitcheck("init", {"--table", table, "--animation", knight}).status == 0);
  const Process process = folder.hitcheck(
      "steps --montages montages.json --fps 30 --set reach_map/cells=40 --no-images --format json",
      {"--table", table});
  const std::vector<Setting> reports = setting_of(process.out).at("reports").items();
  CHECK(reports.size() == 8);  // Six melee skills, two of them with two attacks.
  for (const Setting& report : reports) {
    const Setting rate = report.at("results").at("fps").at("30");
    INFO(report.at("name").text() << ": " << rate.at("advice").text());
    CHECK((rate.at("recommended_steps").kind() == ValueKind::number ||
           !rate.at("fixes").members().empty()));
  }
}

}  // namespace hitcheck::test
