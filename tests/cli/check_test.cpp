#include "support/check.h"

#include "report/check/check_result.h"
#include "support/map_writer.h"
#include "support/workspace.h"

namespace hitcheck::test {
namespace {

constexpr const char* swapped_range = "---,MinDamage,MaxDamage\naxe,9,2\nbow,1,2\n";

/// A project with a faulty table, a sound map, and a map of which a part cannot be read.
struct SmallProject : Workspace {
  SmallProject() {
    write("Game/Game.uproject", "{}");
    write("Game/hitcheck.json", R"({"severity": {"min-above-max": "error"}})");
    write("Game/Content/Weapons.csv", swapped_range);
    write("Game/Content/Hall.umap", sample_map("wall guard"));
    write("Game/Content/Cave.umap", sample_map("missing"));
  }
  [[nodiscard]] Json checked(const std::string& flags = "") const {
    return Json::parse(hitcheck("check Game --no-images --format json " + flags).out);
  }
};

std::string rules_in(const Json& findings) {
  std::string rules;
  for (const Json& finding : findings)
    rules +=
        finding.at("file").get<std::string>() + " " + finding.at("rule").get<std::string>() + "\n";
  return rules;
}

}  // namespace

TEST_CASE("check leads with the fix, then says what was not read and what was assumed") {
  const SmallProject folder;
  const Process process = folder.hitcheck("check Game");
  CHECK(process.status == 1);
  const std::string page = folder.read("out/index.html");
  for (const std::string& text : {process.out, page}) {
    std::size_t at = 0;
    for (const char* part : {"Fix these first", "Swap the two", "Could not be read",
                             "Content/Cave.umap", "Had to be assumed", "patrol-assumed"}) {
      INFO(part << " in " << text);
      REQUIRE((at = text.find(part, at)) != std::string::npos);
    }
    CHECK_THAT(text, has("Content/Weapons.csv:2:5") && has("2 rows in 1 table and 2 maps"));
  }
  CHECK_THAT(page, has("Hall/coverage.png"));
  CHECK(is_file(folder.path("out/Hall/coverage.png")));
}

TEST_CASE("check gives the same again, with its own output inside the project") {
  const SmallProject folder;
  for (const char* out : {"first", "Content/second", "first"})
    REQUIRE(folder.execute({.arguments = {"check", "--out", out}, .folder = "Game"}).status == 1);
  CHECK(folder.differences("Game/first", "Game/Content/second").empty());
}

TEST_CASE("A project of only maps or only tables is fine, and one of neither is not") {
  for (const auto& [name, content, status] : std::vector<std::tuple<std::string, std::string, int>>{
           {"Content/Hall.umap", sample_map("wall"), 0},
           {"Content/T.csv", "---,A\nx,1\ny,2\n", 0},
           {"Tests/s.json", tiny_scenario(), 0},
           {"Tests/s.json", tiny_scenario(R"(, "expect": [{"at": "/error", "max": -1}])"), 1},
           {"Tests/s.json", R"({"kind": "sihgt"})", 1},
           {"Tools/deploy.json", R"({"kind": "Deployment"})", 2},
           {"renovate.json", R"({"extends": ["config:base"]})", 2},
           {"Tests/s.json", R"({"kind": "sight", "level": )", 1},
           {"Saved/Hall.umap", sample_map("wall"), 2}}) {
    const Workspace folder;
    folder.write("Game.uproject", "{}");
    folder.write(name, content);
    INFO(name << content.substr(0, 30));
    CHECK(folder.hitcheck("check --no-images").status == status);
  }
}

TEST_CASE("A map that cannot be read is named, and ends no check") {
  const SmallProject folder;
  folder.write("Game/Content/Lfs.umap", "version https://git-lfs.github.com/spec/v1\n");
  folder.write("Game/Content/Cut.umap", sample_map("wall").substr(0, 300));
  folder.write("Game/Content/Old/Hall.umap", sample_map("wall"));
  const Json result = folder.checked();
  CHECK(result.at("checked").at("maps") == 3);
  CHECK_THAT(rules_in(result.at("findings")),
             has("Content/Lfs.umap map-not-studied") && has("Content/Cut.umap damaged-asset"));
  CHECK_THAT(rules_in(result.at("not_read")), has("Lfs.umap") && has("Cut.umap"));
}

TEST_CASE("check finds the attacks that steps finds, with the same results") {
  const auto project = shared_path("real/unreal-animation/melee-trace-example");
  if (!project) return;
  const Workspace folder;
  REQUIRE(folder.hitcheck("steps --no-images --out steps", {to_utf8(*project)}).status == 0);
  const Json result =
      Json::parse(folder.hitcheck("check --no-images --format json", {to_utf8(*project)}).out);
  REQUIRE(result.at("checked").at("attacks") > 0);
  for (const char* file :
       {"steps/summary.json", "steps/index.html", "out/summary.json", "out/index.html"})
    fs::remove(folder.path(file));
  CHECK(folder.differences("steps", "out").empty());
}

TEST_CASE("One baseline and one configuration serve both check and lint") {
  const SmallProject folder;
  const std::string strict = " Game --fail-on note --baseline b.json";
  REQUIRE(folder.hitcheck("check --no-images --update-baseline" + strict).status == 0);
  const std::string accepted = folder.read("b.json");
  CHECK_THAT(accepted, has("level-part-unread") && has("min-above-max"));
  CHECK(folder.hitcheck("lint --update-baseline" + strict).status == 0);
  CHECK(folder.read("b.json") == accepted);

  folder.write("Game/Content/Cave.umap", sample_map("pawn"));
  CHECK(rules_in(folder.checked("--baseline b.json").at("findings")) ==
        "Content/Cave.umap pawn-without-sight\n../b.json stale-baseline\n");
  folder.write("Game/hitcheck.json", R"({"exclude": ["Hall"], "severity": {"min-above-max": "off"},
    "suppress": [{"rule": "pawn-without-sight", "table": "Cave", "reason": "Cooks are blind."}]})");
  const Json result = folder.checked();
  CHECK(rules_in(result.at("findings")).empty());
  CHECK(result.at("checked").at("maps") == 1);
  CHECK(folder.hitcheck("lint Game --fail-on note").status == 0);
}

TEST_CASE("check writes each CI format, with paths from the repository's top") {
  const SmallProject folder;
  folder.write(".git/HEAD", "");
  for (const auto& [format, part] : std::vector<std::pair<std::string, std::string>>{
           {"sarif", R"("uri": "Game/Content/Cave.umap")"},
           {"github", "::error file=Game/Content/Weapons.csv,line=2"},
           {"junit", R"(name="hitcheck.check" tests="3" failures="1")"}}) {
    const Process process = folder.hitcheck("check Game --no-images --format " + format);
    CHECK(process.status == 1);
    CHECK_THAT(process.out, has(part));
  }
}

TEST_CASE("check shows its stages on a terminal", "[shell]") {
  CHECK_THAT(SmallProject()
                 .shell("script -qec 'hitcheck check Game --no-images' /dev/null </dev/null")
                 .out,
             has("1 of 2 scenarios") && has("checking the tables"));
}

TEST_CASE("What to fix first is a few findings, errors before warnings, and none is lost") {
  std::vector<Finding> findings;
  const auto add = [&](const char* rule, Severity severity, int count) {
    for (int line = 1; line <= count; ++line)
      findings.push_back({.rule = rule, .severity = severity, .file = "T.csv", .line = line});
  };
  add("missing-field", Severity::warning, 300);
  add("blind-spot", Severity::note, 2);
  add("melee-tunneling", Severity::warning, 2);
  add("attack-guessed", Severity::warning, 5);
  add("wrong-type", Severity::error, 40);
  const Triage sorted = triage(findings);
  std::string order;
  std::size_t count = 0;
  for (const Item& item : sorted.fix_first) order += item.finding.rule + " ";
  for (const auto* items : {&sorted.fix_first, &sorted.rest, &sorted.not_read, &sorted.assumed}) {
    for (const Item& item : *items) count += 1 + item.alike.size();
  }
  CHECK(order ==
        "wrong-type wrong-type wrong-type melee-tunneling melee-tunneling missing-field "
        "missing-field ");
  CHECK(count == findings.size());
  CHECK(sorted.fix_first[3].rests_on_guess);
}

}  // namespace hitcheck::test
