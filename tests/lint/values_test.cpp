#include "support/check.h"
#include "support/linted.h"

namespace hitcheck::test {

static const char* const item_header = R"cpp(
#pragma once
#define NOISE(x) \
    USTRUCT() struct FFromMacro { x };
  UENUM(BlueprintType)
  enum class ERarity : uint8 {
    Common UMETA(DisplayName = "Plain, old"),
    Rare = 5,
    /* Gone, */ Epic,
  };
  UENUM() namespace ESlot {
    enum Type { Head, Hand };
  }
  USTRUCT() struct FPrice {
    GENERATED_BODY() UPROPERTY() FName Coin;
    UPROPERTY(meta = (ClampMin = "1")) int32 Count = 1;
  };
  USTRUCT(BlueprintType)
  struct GAME_API FBaseRow : public FTableRowBase {
    GENERATED_BODY()
    FBaseRow() : Tier(1) { const char* s = "}; UPROPERTY()"; }
    UPROPERTY(EditAnywhere, Category = "A|B") uint8 Tier;
  };
  USTRUCT()
  struct GAME_API FItemRow final : public FBaseRow {
    // UPROPERTY() int32 Commented;
#if 0
  UPROPERTY() int32 Dead;
#endif
#if WITH_EDITORONLY_DATA
    UPROPERTY() FString Remark;
#endif
    UPROPERTY(meta = (ClampMin = 0, ClampMax = "0.95")) float Chance{0.5f};
    UPROPERTY() uint8 bStacks : 1;
    UPROPERTY() ERarity Rarity;
    UPROPERTY() TArray<FPrice> Prices;
    UPROPERTY() TMap<TEnumAsByte<ESlot::Type>, int32> Armour;
    UPROPERTY() class UTexture2D* Icon = nullptr;
    UPROPERTY() FText Label;
    UPROPERTY(meta = (DataTableImportOptional)) TOptional<FMystery> Mystery;
  };)cpp";

static const char* const item_columns =
    "---,Tier,Chance,bStacks,Rarity,Prices,Armour,Icon,Label,Mystery\n";

static Files item_project(const std::string& table, const std::string& name = "Content/Items.csv") {
  return {{"Game.uproject", "{}"},
          {"Source/Game/Items.h", item_header},
          {"Content/UI/T_Axe.uasset", ""},
          {name, table}};
}

TEST_CASE("A table that fits its struct has no finding, in every spelling") {
  const LintResult result = lint_files(item_project(
      item_columns +
      std::string(
          R"csv(a,1,0.95,1,ERarity::Rare,"((Coin=gold,Count=2))","((Head,3))",/Script/Engine.Texture2D'/Game/UI/T_Axe.T_Axe',"(a=b)",
b,0x10,0.5f,No,"Plain, old",,(),None,5,
c,,0,,6,(),,"Texture2D'""/game/ui/t_axe.T_Axe""'",,
)csv")));
  CHECK(said(result.findings).empty());
  CHECK(result.tables.at(0).row_struct == "FItemRow");
}

TEST_CASE("Values are held to their declared types, enums, clamps and assets") {
  CHECK(
      faults_in(item_project(
          item_columns +
          std::string(
              R"csv(a,256,1.5,maybe,Gone,"((Coin=gold,Count=0),(Coin=x,Count=1.5))","((Hed,3))",/Game/UI/T_Ax.T_Ax,,
b,10%,0,True,3,gold,,/Game/Pack/T.T,,
)csv"))) ==
      "wrong-type a Tier\noutside-clamp a Chance\nwrong-type a bStacks\nunknown-enum-entry a "
      "Rarity\noutside-clamp a Prices[0].Count\n"
      "wrong-type a Prices[1].Count\nunknown-enum-entry a Armour.Hed\nmissing-asset a Icon\n"
      "wrong-type b Tier\nunknown-enum-entry b Rarity\nwrong-type b Prices\nmissing-content-folder "
      "b Icon\n");
}

TEST_CASE("Unknown, misspelt and missing fields are reported once for a column, and at any depth") {
  CHECK(faults_in(item_project(
            "---,Tier,Chanse,bStacks,Rarity,Prices,Armour,Icon,Notes\na,,,,,,,,\nb,,,,,,,,\n")) ==
        "missing-field  Label\nmisspelt-field  Chanse\nunknown-field  Notes\n");
  CHECK(
      faults_in(item_project(
          R"([{"Name": "a", "Tier": 1, "Chance": 0, "bStacks": true, "Rarity": "Epic", "Armour": {}, "Icon": "None", "Label": "",
    "Prices": [{"Coin": "gold", "Cuont": 1}, {"Count": 1}]}])",
          "Items.json")) == "misspelt-field a Prices[0].Cuont\nmissing-field a Prices[1].Coin\n");
}

TEST_CASE(
    "A struct with an unknown base may have any field, and an unrelated table fits no struct") {
  const Files files{
      {"Game.uproject", "{}"},
      {"Source/A.h",
       "USTRUCT() struct FOpen : FPluginRow { UPROPERTY() int A; UPROPERTY() int B; };"},
      {"Open.csv", "---,A,B,Inherited\nx,1,2,3\n"},
      {"Other.csv", "---,A,Colour,Size\nx,red,blue,3\n"}};
  CHECK(faults_in(files) == "no-row-struct  \n");
}

TEST_CASE("No truncation of a header makes the reader fail") {
  const std::string header = item_header;
  for (std::size_t size = 0; size < header.size(); ++size) {
    Files files = item_project(item_columns + std::string("a,1,0,1,Rare,,,None,x,\n"));
    files["Source/Game/Items.h"] = header.substr(0, size);
    const LintResult result = lint_files(files);
    REQUIRE(result.complete);
    REQUIRE(count_severity(result.findings, Severity::error) == 0);
  }
}

TEST_CASE("With no struct, a row that differs from all the others is reported") {
  CHECK(faults_in({{"T.csv", "---,Hp,Boss\na,1,true\nb,2,false\nc,3,TRUE\nd,4o,Ture\n"}}) ==
        "odd-value d Hp\nodd-value d Boss\n");
  CHECK(
      faults_in(
          {{"T.json",
            R"([{"Name": "a", "Speed": 1}, {"Name": "b", "Speed": 2}, {"Name": "c", "Sped": 1}])"}}) ==
      "unknown-field c Sped\n");
  CHECK(faults_in({{"T.json",
                    R"([{"Name": "a", "Speed": 1}, {"Name": "b", "Speed": 1, "speed": 2}])"}}) ==
        "duplicate-field b speed\n");
}

TEST_CASE("Min above Max is an error at any depth, and a note where Max stands for no limit") {
  const LintResult result = lint_files(
      {{"T.csv", "---,MinLevel,MaxLevel,Box\na,5,-1,\"(Min=(X=1,Y=9),Max=(X=2,Y=3))\"\nb,5,4,\n"}});
  REQUIRE(result.findings.size() == 3);
  CHECK(result.findings[0].severity == Severity::note);
  CHECK(result.findings[1].field == "Box.Min.Y");
  CHECK(result.findings[2].severity == Severity::error);
}

TEST_CASE("Damage that falls off with range is no error") {
  CHECK(
      verdicts_on({{"T.csv",
                    "---,DamageAtMinRange,DamageAtMaxRange,MinRange,MaxRange\ngun,80,10,9,1\nbow,5,"
                    "9,1,9\n"}}) ==
      "warning min-above-max T.csv gun DamageAtMinRange\nerror min-above-max T.csv gun MinRange\n");
}

}  // namespace hitcheck::test
