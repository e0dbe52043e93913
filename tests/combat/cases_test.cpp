// The inputs of ../shared/cases/combat, as they are and in format version 2.
#include "arena.h"

namespace hitcheck::test {

TEST_CASE("The cases that the first release got wrong are right in both format versions") {
  const auto cases = shared_path("cases/combat");
  if (!cases) return;
  const int version = GENERATE(1, 2);
  const auto run = [&](const std::string& name, const std::vector<std::string>& changes = {}) {
    const Workspace folder;
    for (const FileRef& file :
         files_below({*cases / name, *cases}, [](const fs::path&) { return false; }))
      folder.write(to_utf8(file.path.filename()), read_bytes(file));
    Json scenario = setting_of(folder.read("s.json")).to_json();
    scenario["version"] = scenario["profile"]["version"] = version;
    scenario.erase("matrix");
    return folder.run(one_line(scenario), changes);
  };
  for (const char* fps : {"fps=20", "fps=30", "fps=60"})
    CHECK_THAT(mean(run("cast-loses-a-tick", {fps}), "x/damage_per_second"), near(10));
  CHECK_THAT(said(run("combat-through-door-silent").findings), has("melee-through-wall"));
  CHECK(mean(run("death-counted-as-tunneling"), "y/swings_lost") == 0);
  CHECK(mean(run("hp-at-end-regenerated"), "x/hp") ==
        (version == 1 ? 10 : 0));  // With no game's rules, both die.
  const Ran mirror = run("mirror-first-listed-wins");
  CHECK_THAT(mirror.number("/teams/x/win_rate/mean"),
             near(mirror.number("/teams/y/win_rate/mean"), 0.1));
  CHECK_THAT(said(run("profile-column-typo-silent").findings),
             has(R"(has no column "Lwo")") && has(R"(Did you mean "Low")"));
  CHECK(run("string-ids-refused").number("/outcomes/x/fire_bolt/0/y/most_hits_to_kill") == 6);
  CHECK_THAT(said(run("timeouts-read-as-losses").findings), has("time out"));
}

}  // namespace hitcheck::test
