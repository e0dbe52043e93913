// A hash of every file that the examples give. It shows that nothing moved, not that it is right.
// docs/development.md says how to pin again.
#include <cstdlib>

#include <fmt/core.h>

#include "core/text.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {
namespace {

void check_pinned(const Workspace& folder, const std::vector<fs::path>& scenarios,
                  const fs::path& root, const std::string& list) {
  const fs::path out = folder.path("out");
  REQUIRE(run({.paths = scenarios, .out = out, .root = root}).findings.empty());
  std::string hashes;
  for (const FileRef& file : files_below({out, out}, [](const fs::path& /*any*/) { return true; }))
    hashes += fmt::format("{} {}\n", digest_of(read_bytes(file)), file.shown());

  const FileRef pinned{project_path("tests/pinned/" + list), {}};
  if (std::getenv("HITCHECK_PIN") != nullptr) write_whole(pinned.path, hashes);
  const std::string expected = read_bytes(pinned);
  std::string moved;
  for (const std::string_view line : split(hashes, '\n')) {
    if (expected.find(line) == std::string::npos) moved += fmt::format("{}\n", line);
  }
  INFO("These differ from tests/pinned/" << list << ":\n" << moved);
  CHECK((hashes == expected));
}

}  // namespace

TEST_CASE("The example game gives its pinned reports and pictures", "[slow]") {
  const ExampleGame folder;
  check_pinned(folder, {folder.path("scenarios")}, folder.path(), "examples.txt");
}

TEST_CASE("The scenarios of version 1 give their pinned reports and pictures", "[slow]") {
  const ReleasedFiles folder;
  const fs::path game = folder.path("game");
  check_pinned(folder, {game / "scenarios", game / "keys", game / "batch"}, game, "version-1.txt");
}

}  // namespace hitcheck::test
