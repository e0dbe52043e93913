#include "support/check.h"
#include "support/workspace.h"
#include "targets.h"

namespace hitcheck::test {

TEST_CASE(
    "Each fuzzing seed, and each input that fuzzing found, gives a result or a proper refusal") {
  const fs::path seeds = project_path("tests/fuzz/seeds");
  const std::vector<FileRef> files =
      files_below({seeds, seeds}, [](const fs::path& /*folder*/) { return true; });
  CHECK(files.size() >= 14);
  for (const FileRef& file : files) {
    INFO(file.shown());
    CHECK(fuzz_once(to_utf8(file.path.parent_path().filename()), read_bytes(file)).empty());
  }
}

}  // namespace hitcheck::test
