#include "support/workspace.h"

#include "support/check.h"

namespace hitcheck::test {

TEST_CASE("Two folders differ by a changed byte, and by a file that one lacks") {
  const Workspace folder;
  folder.write("a/deep/same", "1");
  folder.write("a/deep/edited", "12");
  folder.copy("a", "b");
  CHECK(folder.differences("a", "b").empty());
  folder.edit("b/deep/edited", "2", "3");
  folder.write("a/left", "");
  folder.write("b/right", "");
  CHECK(folder.differences("a", "b") == "deep/edited differs\nleft only in a\nright only in b\n");
  CHECK_THROWS(folder.differences("a", "none"));
}

TEST_CASE("An argument reaches the program as it is, with its spaces and quotes") {
  const std::string name = R"(it's "$A" * 검\)";
  const Workspace folder;
  folder.write("s.json", tiny_scenario());
  REQUIRE(folder.hitcheck("run s.json --no-images --set", {"description=" + name}).status == 0);
  CHECK(setting_of(folder.read("out/s/report.json")).at("description").text() == name);
}

}  // namespace hitcheck::test
