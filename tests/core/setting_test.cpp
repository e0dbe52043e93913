#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

TEST_CASE("An unknown key is refused with its line and the nearest valid key") {
  CHECK_THAT(refusal([] {
               setting_of("{\n \"raduis\": 1}").allow({"type", "radius"});
             }),
             has("text:2:2 unknown-key") && has("\"radius\""));
}

TEST_CASE("A repeated key is refused instead of one value winning") {
  CHECK_THAT(refusal([] { setting_of(R"({"a": 1, "a": 2})").allow({"a"}); }),
             has("text:1:10") && has("twice"));
}

TEST_CASE("Numbers are held to their type and bounds") {
  const Setting setting = setting_of(R"({"quoted": "3", "zero": 0, "half": 0.5})");
  CHECK_THAT(refusal([&] { std::ignore = setting.at("quoted").number(); }),
             has("Remove the quotes"));
  CHECK_THAT(refusal([&] { std::ignore = setting.at("zero").number(positive); }), has("above 0"));
  CHECK_THAT(refusal([&] { std::ignore = setting.at("half").integer(); }), has("whole number"));
  CHECK(setting.at("zero").number(not_negative) == 0);
}

TEST_CASE("An overlay merges objects, and reaches array items by name or index") {
  const Setting base = setting_of(
      R"({"o": {"a": 1, "b": 2}, "list": [{"name": "x", "v": 1}, {"name": "y", "v": 2}], "n": [1, 2]})");
  const Setting top = setting_of(R"({"o": {"b": 3}, "list": {"y": {"v": 5}}, "n": {"0": 7}})");
  CHECK(
      base.overlaid(top).to_json() ==
      setting_of(
          R"({"o": {"a": 1, "b": 3}, "list": [{"name": "x", "v": 1}, {"name": "y", "v": 5}], "n": [7, 2]})")
          .to_json());
}

}  // namespace hitcheck::test
