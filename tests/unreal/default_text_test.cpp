#include "unreal/default_text.h"

#include "support/check.h"
#include "unreal/apply_defaults.h"
#include "unreal/package/property_text.h"

namespace hitcheck::test {

TEST_CASE("A Blueprint default has its field's type, and empty text is that type's zero") {
  const auto read = [](std::string_view text, const PinType& type) {
    return read_default(text, type, false);
  };
  CHECK(std::get<double>(read("25.500000", {"real"}).held) == 25.5);
  CHECK(scalar_text(read("-0.000000", {"float"})) == "0");
  CHECK(std::get<std::int64_t>(read("", {"int"}).held) == 0);
  CHECK(std::get<bool>(read("True", {"bool"}).held));
  CHECK(std::get<NameValue>(read("", {"name"}).held).text == "None");
  CHECK(std::get<TextValue>(read(R"(INVTEXT("Hi"))", {"text"}).held).source == "Hi");
  CHECK(scalar_text(read("Texture2D'/Game/T.T'", {"object", "Texture2D"})) == "/Game/T.T");
  CHECK(key_text(read("1.0, 2.5,3", {"struct", "Rotator"})) == "(Pitch=1,Yaw=2.5,Roll=3)");
  CHECK(std::get<SetValue>(read("(4,5)", {"int", "", "Set"}).held).items.at(1).number() == 5);
}

TEST_CASE("A Blueprint default that cannot be told is undecoded, not zero") {
  CHECK(read_default("", {"struct", "Transform"}, false).is<Undecoded>());
  CHECK(read_default("", {"byte", "EKind"}, false).is<Undecoded>());
  CHECK(read_default("many", {"int"}, false).is<Undecoded>());
  CHECK(read_default("(1,2", {"int", "", "Array"}, false).is<Undecoded>());
}

TEST_CASE("Defaults fill what a stored struct, set or map left out, but never an array") {
  StructValue defaults;
  defaults.add("At", read_default("(X=1,Y=2)", {"struct", "Pair"}, false));
  defaults.add("Set", read_default("(1,2)", {"int", "", "Set"}, false));
  defaults.add("List", read_default("(1,2)", {"int", "", "Array"}, false));
  defaults.add("Map", read_default("((a, 1),(b, 2))", {"name", "", "Map"}, false));
  StructValue value;
  value.add("Map", read_default("((b, 7))", {"name", "", "Map"}, false));
  value.add("Gone", {true});
  value.add("List", read_default("(2)", {"int", "", "Array"}, false));
  value.add("Set", read_default("(2)", {"int", "", "Set"}, false));
  value.add("at", read_default("(Y=9)", {"struct", ""}, false));

  ExpansionBudget budget(0);
  apply_defaults(value, defaults, budget);
  std::string all;
  for (const NamedValue& member : value.members) {
    all += " " + member.name + ":";
    for_each_child(member.value, [&](const PropertyValue& child) { all += scalar_text(child); });
  }
  CHECK(all == " At:91 Set:21 List:2 Map:71");
  CHECK(std::get<StructValue>(value.members.at(0).value.held).type == "Pair");
}

}  // namespace hitcheck::test
