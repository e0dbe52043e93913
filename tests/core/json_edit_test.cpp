#include "core/json_edit.h"

#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

static std::string edited(const std::string& text) {
  return with_members(source_from_text(text, "t"), {{"version", 2}, {"new", "x"}});
}

TEST_CASE("Members are set in a file's own style, and all else in it stays") {
  CHECK(edited(R"({"version": 1, "a": [1]})") == R"({"version": 2, "a": [1], "new": "x"})");
  CHECK(edited("{}") == R"({ "version": 2, "new": "x"})");
  CHECK(edited("{\n\t\"version\": 1.0 // } one\n}\n") ==
        "{\n\t\"version\": 2, // } one\n\t\"new\": \"x\"\n}\n");
  CHECK(edited("{\r\n    \"version\": 1,\r\n}") ==
        "{\r\n    \"version\": 2,\r\n    \"new\": \"x\",\r\n}");
  CHECK(edited(R"({"a": {"version": 1} /* , */ } // end)") ==
        R"({"a": {"version": 1}, "version": 2, "new": "x" /* , */ } // end)");
}

TEST_CASE("An edited file has the old members and the new, wherever its comments are") {
  Random random(2);
  const std::array<std::string, 7> gaps{"", " ", "\n", "\r\n  ", "/* } */", "// \" , }\n", "\r"};
  for (int trial = 0; trial < 2000; ++trial) {
    std::string text;
    for (const char* token : {"{", "\"version\"", ":", "1", ",", "\"a\"", ":", "{", "}",
                              trial % 2 == 0 ? "," : "", "}", ""})
      text += gaps[random.below(gaps.size())] + gaps[random.below(gaps.size())] + token;
    INFO(text);
    REQUIRE(one_line(setting_of(edited(text)).to_json()) ==
            R"({"version": 2, "a": {}, "new": "x"})");
  }
}

}  // namespace hitcheck::test
