#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

TEST_CASE("Each command's help has an example whose flags exist") {
  const Workspace folder;
  for (const std::string command : {"check", "lint", "run", "steps", "coverage", "inspect", "diff",
                                    "merge", "init", "upgrade", "schema", "explain"}) {
    const std::string help = folder.hitcheck(command + " --help").out;
    const std::size_t examples = help.find("Examples:");
    REQUIRE(help.find("    hitcheck " + command + " ", examples) != std::string::npos);
    for (std::size_t at = examples; (at = help.find(" --", at + 1)) != std::string::npos;)
      CHECK(help.find(help.substr(at + 1, help.find_first_of(" \r\n", at + 1) - at - 1)) <
            examples);
  }
}

TEST_CASE("explain gives whole sentences, the terms that they use, and no links") {
  const Workspace folder;
  CHECK_THAT(folder.hitcheck("explain fan-skips-wall").out, has("Fan: The rays that a game casts"));
  const Json all = Json::parse(folder.hitcheck("explain --format json").out);
  for (const Json& rule : all.at("rules"))
    CHECK(rule.at("summary").get<std::string>().ends_with('.'));
  CHECK(folder.hitcheck("explain").out.find("](") == std::string::npos);
}

}  // namespace hitcheck::test
