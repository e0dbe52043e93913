#include "unreal/package/properties.h"

#include <limits>

#include "support/asset_writer.h"
#include "support/check.h"
#include "support/workspace.h"
#include "unreal/package/property_text.h"

namespace hitcheck::test {

static StructValue export_properties(const std::string& bytes, std::string_view class_name) {
  const Package package = Package::parse(bytes, {});
  const PackageObject* object = package.export_of_class(class_name);
  REQUIRE(object != nullptr);
  ExpansionBudget budget(bytes.size());
  ByteReader reader = ByteReader(bytes).after(object->offset).part(object->size);
  return PropertyReader(package, budget).object(reader);
}

static StructValue properties_written(AssetWriter& writer, const std::string& tags) {
  return export_properties(writer.package("Thing", tags), "Thing");
}

template <class Type>
static const Type& held_as(const PropertyValue& value) {
  REQUIRE(value.is<Type>());
  return *value.as<Type>();
}

template <class Type>
static const Type& member_as(const StructValue& owner, std::string_view name) {
  INFO(name);
  const PropertyValue* member = owner.find(name);
  REQUIRE(member != nullptr);
  return held_as<Type>(*member);
}

TEST_CASE("A package's numbers keep their type and every bit") {
  constexpr auto largest = std::numeric_limits<std::uint64_t>::max();
  for (const bool ue5 : {false, true}) {
    AssetWriter w(ue5);
    const StructValue read = properties_written(
        w, w.tag("Small", {"Int8"}, "\xFF") + w.tag("Byte", {"Byte"}, "\xFF") +
               w.tag("Huge", {"UInt64"}, bytes_of(largest)) +
               w.tag("Rate", {"Float"}, bytes_of(0.1F)) +
               w.tag("Exact", {"Double"}, bytes_of(0.1)) + w.tag("Off", {"Bool"}, "") +
               w.tag("Far", {"Float"}, bytes_of(std::numeric_limits<float>::infinity())) +
               w.tag("At", {"Struct", {{"Vector2D"}}},
                     ue5 ? bytes_of(1.0, 2.5) : bytes_of(1.0F, 2.5F)));
    CHECK(member_as<std::int64_t>(read, "Small") == -1);
    CHECK(member_as<std::int64_t>(read, "Byte") == 255);
    CHECK(member_as<std::uint64_t>(read, "Huge") == largest);
    CHECK(member_as<float>(read, "Rate") == 0.1F);
    CHECK(member_as<double>(read, "Exact") == 0.1);
    CHECK(member_as<float>(read, "Far") == std::numeric_limits<float>::infinity());
    CHECK_FALSE(member_as<bool>(read, "Off"));
    const PropertyValue& y = member_as<StructValue>(read, "At").members.at(1).value;
    CHECK(y.is<double>() == ue5);
    CHECK(y.number() == 2.5);
  }
}

TEST_CASE("A package's names, strings, texts, enums and references are told apart") {
  AssetWriter w(true);
  const StructValue read = properties_written(
      w, w.tag("Name", {"Name"}, w.name("Axe")) + w.tag("Title", {"Text"}, stored_text("Sword")) +
             w.tag("Shared", {"Text"},
                   bytes_of(0, std::int8_t{11}) + w.name("UI") + stored_string("ok")) +
             w.tag("Kind", {"Enum", {{"EKind"}}}, w.name("EKind::Fire")) +
             w.tag("Mesh", {"Object"}, w.import("StaticMesh", "SM")) +
             w.tag("Icon", {"SoftObject"}, w.name("/Game/T") + w.name("T") + bytes_of(0)));
  CHECK(member_as<NameValue>(read, "Name").text == "Axe");
  CHECK(member_as<TextValue>(read, "Title").source == "Sword");
  CHECK(member_text(read, "Shared") == R"(LOCTABLE("UI", "ok"))");
  CHECK(member_as<EnumValue>(read, "Kind").type == "EKind");
  CHECK(member_as<EnumValue>(read, "Kind").entry == "Fire");
  CHECK(member_as<ObjectReference>(read, "Mesh").path == "/Game/SM.SM");
  CHECK(member_as<ObjectReference>(read, "Mesh").index == -2);
  CHECK(member_as<SoftReference>(read, "Icon").path == "/Game/T.T");
  CHECK(read.find_as<std::string>("Name") == nullptr);
}

TEST_CASE("A stored string is Latin-1, UTF-16 or UTF-8 as its length and type say") {
  AssetWriter w(true);
  const StructValue read = properties_written(
      w, w.tag("Narrow", {"Str"}, stored_string("caf\xE9")) +
             w.tag("Wide", {"Str"}, bytes_of(-3, char16_t{0xD83D}, char16_t{0xDE00}, u'\0')) +
             w.tag("Eight", {"Utf8Str"}, stored_string("검")) +
             w.tag("Broken", {"Utf8Str"}, stored_string("caf\xE9")));
  CHECK(member_as<std::string>(read, "Narrow") == "café");
  CHECK(member_as<std::string>(read, "Wide") == "😀");
  CHECK(member_as<std::string>(read, "Eight") == "검");
  CHECK(read.find_as<Undecoded>("Broken") != nullptr);
}

TEST_CASE("Dates and time spans keep their ticks, and are written as the editor writes them") {
  constexpr std::int64_t second = 10'000'000;
  constexpr std::int64_t start_of_2000 = 630'822'816'000'000'000;
  AssetWriter w(true);
  const StructValue read = properties_written(
      w, w.tag("When", {"Struct", {{"DateTime"}}}, bytes_of(start_of_2000 + 3723 * second)) +
             w.tag("For", {"Struct", {{"Timespan"}}}, bytes_of(-90'061 * second - 5)));
  CHECK(member_as<DateTime>(read, "When").ticks == start_of_2000 + 3723 * second);
  CHECK(member_text(read, "When") == "2000.01.01-01.02.03");
  CHECK(member_text(read, "For") == "-00000001.01:01:01.000000500");
}

TEST_CASE("A package's containers hold typed items, and a map typed keys") {
  AssetWriter w(true);
  const std::string tag_key = w.tag("TagName", {"Name"}, w.name("A.B")) + w.end();
  const StructValue read =
      properties_written(w, w.tag("List", {"Array", {{"Float"}}}, bytes_of(2, 1.5F, -2.0F)) +
                                w.tag("Set", {"Set", {{"Int"}}}, bytes_of(0, 1, 9)) +
                                w.tag("Map", {"Map", {{"Struct", {{"GameplayTag"}}}, {"Int"}}},
                                      bytes_of(0, 1) + tag_key + bytes_of(4)) +
                                w.tag("Unset", {"Optional", {{"Int"}}}, bytes_of(0)) +
                                w.tag("Given", {"Optional", {{"Int"}}}, bytes_of(1, 6)));
  CHECK(held_as<float>(member_as<ArrayValue>(read, "List").items.at(1)) == -2.0F);
  CHECK(held_as<std::int64_t>(member_as<SetValue>(read, "Set").items.at(0)) == 9);
  const MapEntry& entry = member_as<MapValue>(read, "Map").entries.at(0);
  CHECK(held_as<StructValue>(entry.key).type == "GameplayTag");
  CHECK(key_text(entry.key) == R"((TagName="A.B"))");
  CHECK(held_as<std::int64_t>(entry.value) == 4);
  CHECK(read.find_as<UnsetOptional>("Unset") != nullptr);
  CHECK(member_as<std::int64_t>(read, "Given") == 6);
}

TEST_CASE("A value that does not end at its tag's size is undecoded, and the next is still read") {
  AssetWriter w(false);
  const StructValue read = properties_written(
      w, w.tag("Long", {"Int"}, bytes_of(1, 2)) + w.tag("Next", {"Int"}, bytes_of(3)));
  CHECK(member_as<Undecoded>(read, "Long").what ==
        "a value of type IntProperty in a form that hitcheck cannot decode");
  CHECK_FALSE(read.members.at(0).value.number());
  CHECK(member_as<std::int64_t>(read, "Next") == 3);
}

TEST_CASE("A small package cannot expand without bound by repeating a long name") {
  AssetWriter w(true);
  constexpr int count = 10'000;
  const std::string name = w.name(std::string(4000, 'x'));
  std::string items = bytes_of(count);
  for (int i = 0; i < count; ++i) items += name;
  CHECK_THROWS_AS(properties_written(w, w.tag("Names", {"Array", {{"Name"}}}, items)),
                  std::length_error);
}

// The expected values are those that a separate reader recorded in expected.json beside the files.
TEST_CASE("Real montages of UE4 and UE5 give typed lengths, slots and segments") {
  const auto folder = shared_path("real/unreal-animation");
  if (!folder) return;
  struct Expected {
    const char* file;
    double length;
    const char* slot;
    const char* animation;
    double animation_end;
  };
  for (const Expected& expected : std::initializer_list<Expected>{
           {"ue4-combat/Content/Animations/Melee_Animations/Attack_PrimaryA_Montage.uasset",
            1.666667, "UpperBody",
            "/Game/Animations/Melee_Animations/Attack_PrimaryA.Attack_PrimaryA", 1.666667},
           {"melee-trace-example/Content/MeleeTrace/Animations/AM_Manny_Sword_Swing.uasset", 0.5,
            "DefaultSlot", "/Game/MeleeTrace/Animations/A_Manny_Sword_Swing.A_Manny_Sword_Swing",
            1},
           {"als-refactored/Content/ALS/Animations/Actions/Roll/AM_Als_Roll.uasset", 1.5,
            "PostLocomotion", "/ALS/ALS/Animations/Actions/Roll/A_Als_Roll.A_Als_Roll", 1.5}}) {
    INFO(expected.file);
    const StructValue montage =
        export_properties(read_bytes({*folder / expected.file, *folder}), "AnimMontage");
    CHECK_THAT(member_as<float>(montage, "SequenceLength"), near(expected.length, 1e-5));
    const auto& slot =
        held_as<StructValue>(member_as<ArrayValue>(montage, "SlotAnimTracks").items.at(0));
    CHECK(member_as<NameValue>(slot, "SlotName").text == expected.slot);
    const auto& segments =
        member_as<ArrayValue>(member_as<StructValue>(slot, "AnimTrack"), "AnimSegments");
    REQUIRE(segments.items.size() == 1);
    const auto& segment = held_as<StructValue>(segments.items[0]);
    CHECK(member_as<ObjectReference>(segment, "AnimReference").path == expected.animation);
    CHECK_THAT(member_as<float>(segment, "AnimEndTime"), near(expected.animation_end, 1e-5));
    CHECK(member_as<std::int64_t>(segment, "LoopingCount") == 1);
  }
}

}  // namespace hitcheck::test
