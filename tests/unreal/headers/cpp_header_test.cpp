#include "unreal/headers/cpp_header.h"

#include "support/check.h"

namespace hitcheck::test {

static Schema schema_in_header(std::string_view header) {
  Declarations declared;
  read_header(header, declared);
  return Schema(std::move(declared));
}

/// The names of its properties, each with a ? if a table may leave it out.
static std::string property_names(const Schema& schema, const std::string& name) {
  const StructType* type = schema.find_struct(name);
  if (type == nullptr) return "unknown";
  std::string names;
  for (const Property& property : type->properties)
    names += (names.empty() ? "" : " ") + property.name + (property.optional ? "?" : "");
  return names;
}

TEST_CASE("A UPROPERTY gives its type, default, clamps and display name") {
  const Schema schema = schema_in_header(R"(
    USTRUCT(BlueprintType) struct GAME_API FRow final : public FTableRowBase {
      GENERATED_BODY()
      UPROPERTY(EditAnywhere, meta = (ClampMin = "0.5", ClampMax = 9, DisplayName = "Top Speed"))
      float Speed = 1.5f;
      UPROPERTY() uint8 Level{3};
      UPROPERTY() uint8 bOn : 1;
      UPROPERTY() TMap<FName, TArray<class UTexture2D*>> Icons;
      UPROPERTY() TEnumAsByte<ETeam::Type> Team;
      UPROPERTY() int32 Slots[4];
      int32 NotReflected;
    };)");
  REQUIRE(property_names(schema, "FRow") == "Speed Level bOn Icons Team Slots");
  const StructType& row = *schema.find_struct("FRow");
  CHECK((row.is_row && row.complete));
  CHECK(row.properties[0] ==
        Property{"Speed", "Top Speed", {Type::Kind::real, "float"}, "1.5f", 0.5, 9});
  CHECK(row.properties[1].type == Type{Type::Kind::integer, "uint8", {}, 0, 255});
  CHECK(row.properties[1].initial == "3");
  CHECK(row.properties[2].type.kind == Type::Kind::flag);
  CHECK(row.properties[3].type.kind == Type::Kind::map);
  CHECK(row.properties[3].type.arguments.at(1).arguments.at(0) ==
        Type{Type::Kind::reference, "UTexture2D"});
  CHECK(row.properties[4].type == Type{Type::Kind::named, "ETeam"});
  CHECK(row.properties[5].type.kind == Type::Kind::list);
}

TEST_CASE("Comments, strings and disabled code declare nothing, and some properties are optional") {
  const Schema schema = schema_in_header(
      "USTRUCT() struct FRow {\n"
      "  // \xB0\xCB UPROPERTY() int32 Line;\n"
      "  /* UPROPERTY() int32 Block; */\n"
      "  const char* Text = \"UPROPERTY() int32 Quoted; }\";\n"
      "#if 0\n  UPROPERTY() int32 Dead;\n#endif\n"
      "#if WITH_EDITORONLY_DATA\n  UPROPERTY() int32 Editor;\n#endif\n"
      "  UPROPERTY(Transient) int32 Cache;\n"
      "  UPROPERTY() int32 Old_DEPRECATED;\n"
      "  UPROPERTY() int32 Kept;\n"
      "};");
  CHECK(property_names(schema, "FRow") == "Editor? Cache? Old? Kept");
}

TEST_CASE("A struct has its bases' properties first, and is incomplete if a base is unknown") {
  const Schema schema = schema_in_header(R"(
    USTRUCT() struct FSword : FItem { UPROPERTY() float Edge; };
    USTRUCT() struct FItem : FTableRowBase { UPROPERTY() int32 Price; };
    USTRUCT() struct FAlien : FPluginRow { UPROPERTY() int32 Own; };
    USTRUCT() struct FTwice { UPROPERTY() int32 A; };
    USTRUCT() struct FTwice { UPROPERTY() int32 B; };)");
  REQUIRE(property_names(schema, "FSword") == "Price Edge");
  REQUIRE(property_names(schema, "FAlien") == "Own");
  CHECK(schema.find_struct("FSword")->complete);
  CHECK_FALSE(schema.find_struct("FAlien")->complete);
  CHECK(property_names(schema, "FTwice") == "unknown");
}

TEST_CASE("A UENUM's entries are found by name, display name and number") {
  const Schema schema = schema_in_header(R"(
    UENUM() enum class EKind : uint8 { Fire UMETA(DisplayName = "Hot, Very"), Ice = 0x10, Rock, };
    UENUM() namespace ETeam { enum Type { Red, Blue = 1 << 3 }; })");
  REQUIRE(schema.find_enum("EKind") != nullptr);
  const auto entry = [&](std::string_view text) {
    const EnumType::Entry* found = schema.find_enum("EKind")->find(text);
    return found == nullptr ? "none" : found->name;
  };
  CHECK(entry("EKind::ice") == "Ice");
  CHECK(entry("Hot, Very") == "Fire");
  CHECK(entry("17") == "Rock");
  CHECK(entry("1") == "none");
  CHECK(entry("Wood") == "none");
  REQUIRE(schema.find_enum("ETeam") != nullptr);
  CHECK(schema.find_enum("ETeam")->entries ==
        std::vector<EnumType::Entry>{{"Red", "", 0}, {"Blue", "", std::nullopt}});
}

}  // namespace hitcheck::test
