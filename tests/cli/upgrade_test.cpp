#include <fmt/core.h>

#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {
namespace {

const char* const empty_room =
    R"("level": {"actors": []}, "observers": [{"name": "o", "location": [0, 0, 0], "far_angle": 90, "far_distance": 100}])";

std::string sight_file(const std::string& more = "") {
  return fmt::format(R"({{"kind": "sight", {}{}}})", empty_room, more);
}

Json json_at(const Workspace& folder, const std::string& name) {
  return Setting::load(Loader(), {folder.path(name), {}}).to_json();
}

}  // namespace

TEST_CASE("Upgrading the first release's files changes no byte of their output", "[slow]") {
  const ReleasedFiles folder;
  const std::string run = "run game/scenarios game/keys game/batch --root game --no-images --out ";
  const Process before = folder.hitcheck(run + "before");
  const std::string lint = folder.hitcheck("lint game/data").out;
  folder.copy("game", "original");
  const Process upgrade = folder.hitcheck("upgrade game");
  CHECK(upgrade.status == 0);
  CHECK(upgrade.err.empty());
  CHECK(folder.hitcheck(run + "after").status == before.status);
  CHECK(folder.differences("before", "after").empty());
  CHECK(folder.hitcheck("lint game/data").out == lint);
  CHECK_THAT(folder.differences("original", "game"),
             has("data/profile.json") && has("sword-slash.json") && !has("montages.json") &&
                 !has("hitcheck.json") && !has("Skills.json") && !has("baseline.json") &&
                 !has("only in"));
  CHECK(json_at(folder, "game/data/profile.json").at("extends") == Json("sonheim"));
  CHECK(json_at(folder, "game/scenarios/night-watch.json").at("cone") == Json("upright"));
  folder.copy("game", "once");
  CHECK_THAT(folder.hitcheck("upgrade game").out, has("0 files upgraded"));
  CHECK(folder.differences("once", "game").empty());
}

TEST_CASE("An upgrade keeps comments, order, line ends and the byte order mark") {
  const Workspace folder;
  folder.write("a.json",
               "\xEF\xBB\xBF// 결투\r\n{\r\n  \"kind\": \"damage\", // why\r\n  \"version\": 1 /* "
               "old */\r\n}\r\n");
  const auto wide = [](std::string_view ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char c : ascii) bytes += {c, '\0'};
    return bytes;
  };
  folder.write("p.json", wide(R"({"columns": {}})"));
  REQUIRE(folder.hitcheck("upgrade a.json p.json").status == 0);
  CHECK(folder.read("a.json") ==
        "\xEF\xBB\xBF// 결투\r\n{\r\n  \"kind\": \"damage\", // why\r\n  \"version\": 2, /* old "
        "*/\r\n  \"preset\": \"sonheim\"\r\n}\r\n");
  CHECK(folder.read("p.json") == wide(R"({"columns": {}, "version": 2, "extends": "sonheim"})"));
}

TEST_CASE("A base and its children mean the same whichever of them have been upgraded") {
  const std::string first = GENERATE("_room.json", "_base.json", "child.json", "other.json");
  const Workspace folder;
  folder.write("in/_room.json", R"({"kind": "sight", "level": {"actors": []}})");
  folder.write("in/_base.json", sight_file(R"(, "extends": "_seed.json")"));
  folder.write("in/_seed.json", R"({"version": 1, "seed": 4})");
  folder.write("in/child.json", R"({"extends": ["_base.json", "_room.json"]})");
  folder.write(
      "in/other.json",
      R"({"extends": "_room.json", "kind": "ripple", "amplitude": 1, "size": 9, "speed": 9, "surface": {"name": "s", "shape": {"type": "box", "extent": [1, 1, 1]}}
  })");
  REQUIRE(folder.hitcheck("run in --no-images --out before").status == 0);
  for (const std::string& path : {"in/" + first, std::string("in")}) {
    REQUIRE(folder.hitcheck("upgrade " + path).status == 0);
    REQUIRE(folder.hitcheck("run in --no-images --out after").status == 0);
    CHECK(folder.differences("before", "after").empty());
  }
  CHECK(folder.read("in/_seed.json") == R"({"version": 2, "seed": 4})");
}

TEST_CASE("An upgrade leaves alone what is not ours, and goes on past a bad file") {
  const Workspace folder;
  folder.write("in/tsconfig.json", R"({"extends": "./base.json"})");
  folder.write("in/base.json", R"({"compilerOptions": {}})");
  folder.write("in/manifest.json", R"({"version": 1, "entries": ["a.png"]})");
  folder.write("in/pod.json", R"({"kind": "Pod", "version": 1})");
  folder.write("in/new.json", sight_file(R"(, "version": 3)"));
  folder.write("in/locked.json", sight_file());
  folder.write("in/cut.json", R"({"kind": "sight")");
  folder.copy("in", "original");
  folder.write("in/good.json", sight_file());
  fs::permissions(folder.path("in/locked.json"), fs::perms::owner_read);
  const Process upgrade = folder.hitcheck("upgrade in");
  CHECK(upgrade.status == 2);
  CHECK_THAT(upgrade.out, has("Upgraded good.json\n1 file upgraded"));
  CHECK_THAT(upgrade.err, has("read-only") && has("too new") && has("pod.json:1:10: warning") &&
                              has("cut.json:1:17: error"));
  CHECK_THAT(folder.differences("original", "in"), has("good.json") && !has("differs"));
}

TEST_CASE("An upgrade that cannot finish a file leaves it whole, and keeps links and modes",
          "[shell]") {
  const Workspace folder;
  const std::string large = sight_file(R"(, "description": ")" + std::string(9000, 'x') + "\"");
  folder.write("real/a.json", large);
  REQUIRE(folder.shell("chmod 640 real/a.json && ln -s real/a.json link.json").status == 0);
  CHECK(folder.shell("ulimit -f 4; hitcheck upgrade link.json").status == 2);
  CHECK(folder.read("real/a.json") == large);
  CHECK(folder.list("real") == "a.json\n");
  CHECK(folder
            .shell("hitcheck upgrade link.json >/dev/null && test -L link.json && stat -c %a "
                   "real/a.json")
            .out == "640\n");
  CHECK(json_at(folder, "real/a.json").at("version") == Json(2));
}

TEST_CASE("A version that is too new is named, before any key that is unknown here") {
  const ExampleGame folder;
  folder.write("future.json", R"({"version": 3, "zzz": 1})");
  folder.write("child.json", R"({"extends": "future.json"})");
  for (const char* command :
       {"run future.json", "run child.json",
        "run scenarios/keep-balance.json --set profile=../future.json",
        "run scenarios/keep-ambush.json --set montages=../future.json",
        "lint data --config future.json", "lint data --baseline future.json"}) {
    const Process process = folder.hitcheck(command);
    INFO(command);
    CHECK(process.status == 2);
    CHECK_THAT(process.out + process.err,
               has("future.json:1:13") && has("version 3, which is too new"));
  }
}

TEST_CASE("A profile that extends a preset is not taken for a scenario") {
  const Workspace folder;
  folder.write("profile.json", R"({"version": 2, "extends": "sonheim"})");
  folder.write("s.json", tiny_scenario(R"(, "version": 2, "profile": "profile.json")"));
  CHECK(run({.paths = {folder.path()}}).reports.size() == 1);
  CHECK_THAT(said(folder.run(tiny_scenario(R"(, "preset": "sonhiem")")).findings),
             has("unknown preset") && has("sonheim"));
}

}  // namespace hitcheck::test
