#include <fmt/core.h>

#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

TEST_CASE("A slip in one row's socket is refused, and sockets at their own rates are not") {
  const auto inspect = [](const std::string& rows) {
    const Workspace folder;
    folder.write(
        "t.csv",
        "time,socket,x,y,z\n0,Base,0,0,0\n1,Base,0,0,0\n2,Base,0,0,0\n0,Tip,1,0,0\n2,Tip,1,0,0\n" +
            rows);
    return folder.hitcheck("inspect t.csv").err;
  };
  for (const char* slip : {"Tip.", "Pommel"})
    CHECK_THAT(inspect(fmt::format("1,{},1,1,0\n", slip)),
               has("t.csv:7:3") && has("Did you mean \"Tip\"?"));
  CHECK(inspect("0,Tip2,1,1,0\n0.5,Grip,0,0,0\n").empty());
}

}  // namespace hitcheck::test
