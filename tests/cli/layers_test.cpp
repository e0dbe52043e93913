#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

TEST_CASE(
    "The include check refuses an include that points up or sideways, and Bullet outside physics") {
  const auto status_of = [](const std::string& file, const std::string& header) {
    const Workspace folder;
    folder.write("include/hitcheck/empty.h", "");
    folder.write(file, "#include " + header + "\n");
    return folder.shell("'" + to_utf8(project_path("scripts/check-includes")) + "' .").status;
  };
  CHECK(status_of("src/sight/a.h", "\"core/text.h\"") == 0);
  CHECK(status_of("src/core/a.h", "\"sight/view.h\"") == 1);
  CHECK(status_of("src/sight/a.h", "\"melee/probe.h\"") == 1);
  CHECK(status_of("src/sight/a.h", "<LinearMath/btVector3.h>") == 1);
  CHECK(status_of("include/hitcheck/a.h", "\"core/text.h\"") == 1);
}

}  // namespace hitcheck::test
