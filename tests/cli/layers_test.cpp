#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

/// What the check says of a tree in which each file includes one header; empty if it passes.
static std::string include_faults(const std::vector<std::pair<std::string, std::string>>& files) {
  const Workspace folder;
  for (const auto& [file, header] : files) folder.write(file, "#include " + header + "\n");
  const Process check = folder.shell("'" + to_utf8(project_path("scripts/check-includes")) + "' .");
  return check.status == 0 ? "" : check.out + check.err;
}

TEST_CASE("The include check refuses an include that points up or sideways", "[shell]") {
  CHECK(include_faults({{"src/sight/a.h", R"("core/text.h")"}}).empty());
  CHECK_THAT(include_faults({{"src/core/a.h", R"("sight/view.h")"}}), has("core may not include"));
  CHECK_THAT(include_faults({{"src/combat/a.h", R"("melee/b.h")"}}), has("combat may not include"));
  CHECK_THAT(include_faults({{"include/hitcheck/a.h", R"("core/text.h")"}}), has("may not"));
  CHECK_THAT(include_faults({{"src/sight/a.h", "<LinearMath/btVector3.h>"}}), has("only physics"));
  CHECK_THAT(include_faults({{"src/sight/read/a.h", R"("sight/report/b.h")"}}),
             has("only in sim/"));
  CHECK_THAT(include_faults({{"src/new/a.h", "<vector>"}}), has("no layer"));
}

TEST_CASE("The include check follows the computation through other headers", "[shell]") {
  const auto through = [](const std::string& file, const std::string& last) {
    return include_faults(
        {{file, R"("core/a.h")"}, {"src/core/a.h", R"("core/b.h")"}, {"src/core/b.h", last}});
  };
  CHECK(through("src/model/m.h", "<vector>").empty());
  CHECK(through("src/melee/read/m.h", "<filesystem>").empty());
  CHECK_THAT(through("src/model/m.h", "<filesystem>"),
             has("files: core/a.h -> core/b.h -> filesystem"));
  CHECK_THAT(through("src/melee/sim/m.cpp", R"("core/setting.h")"), has("reaches JSON"));
  CHECK_THAT(through("src/hit/m.h", "<nlohmann/json.hpp>"), has("reaches JSON"));
  CHECK_THAT(include_faults({{"src/sight/sim/a.h", R"("tables/table.h")"}}), has("a table"));
  CHECK_THAT(include_faults({{"src/sight/sim/a.h", R"("plot/canvas.h")"}}), has("a canvas"));
}

}  // namespace hitcheck::test
