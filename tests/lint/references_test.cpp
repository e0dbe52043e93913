#include "support/asset_writer.h"
#include "support/check.h"
#include "support/linted.h"

namespace hitcheck::test {

static const char* const references_header =
    R"cpp(
  UCLASS() class GAME_API UFireball : public UObject {};
  USTRUCT() struct FRow : FTableRowBase {
    UPROPERTY() TSoftObjectPtr<UTexture2D> Icon;
    UPROPERTY() TSubclassOf<AActor> Actor;
    UPROPERTY() FGameplayTag Tag;
    UPROPERTY() FDataTableRowHandle Link;
  };)cpp";

/// What lint says of one cell, in a project with a few other assets, and `more`.
static std::string verdict_on_cell(const std::string& column, const std::string& cell,
                                   Files more = {}) {
  more["Content/T.json"] = one_line(Json::array({Json::object({{"Name", "a"}, {column, cell}})}));
  more["hitcheck.json"] =
      R"({"tables": [{"table": "T", "struct": "FRow"}], "severity": {"missing-field": "off"}})";
  more["Content/UI/T_Axe.uasset"] = more["Content/BP_Orc.uasset"] =
      AssetWriter(true).package("Texture2D", "");
  const std::string verdicts = verdicts_on(project_with(references_header, more));
  return verdicts.substr(0, verdicts.find(" T.json"));
}

TEST_CASE("A reference that the engine cannot read is malformed") {
  for (const char* path :
       {"T_Axe", "Game/UI/T_Axe.T_Axe", "/Content/UI/T_Axe", R"(\Game\UI\T_Axe)",
        "/Game/UI/T_Axe.uasset", "/Game/UI/T Axe", "Texture2D'/Game/UI/T_Axe.T_Axe"}) {
    INFO(path);
    CHECK(verdict_on_cell("Icon", path) == "error malformed-path");
  }
  CHECK(verdict_on_cell("Actor", "/Game/BP_Orc.BP_Orc") == "error malformed-path");
  CHECK(verdict_on_cell("Actor", "/Game/BP_Orc.BP_Orc_C").empty());
  for (const char* path :
       {"None", "/Game/UI/T_Axe", "/game/ui/t_axe.T_Axe", "/Engine/Any/Thing.Thing"})
    CHECK(verdict_on_cell("Icon", path).empty());
}

TEST_CASE("A missing asset is an error, unless its folder may be kept out of the repository") {
  CHECK(verdict_on_cell("Icon", "/Game/UI/T_Bow.T_Bow") == "error missing-asset");
  CHECK(verdict_on_cell("Icon", "/Game/UI/T_Axe.T_Bow") == "error missing-asset");
  CHECK(verdict_on_cell("Icon", "/Game/UI/Old/T_Axe.T_Axe") == "error missing-asset");
  CHECK(verdict_on_cell("Icon", "/Game/UI/Pack/T_Bow.T_Bow") == "warning missing-asset");
  CHECK(verdict_on_cell("Icon", "/Game/Pack/T_Bow.T_Bow") == "warning missing-content-folder");
  const Files plugin{{"Plugins/Loot/Loot.uplugin", "{}"},
                     {"Plugins/Loot/Content/T_Bow.uasset", ""}};
  CHECK(verdict_on_cell("Icon", "/Loot/T_Bow.T_Bow", plugin).empty());
  CHECK(verdict_on_cell("Icon", "/Loot/T_Cap.T_Cap", plugin) == "error missing-asset");
}

TEST_CASE("A path is followed through redirectors and redirects, to an asset that must be there") {
  const auto moved_to = [](const std::string& path) {
    return Files{{"Content/T_Old.uasset", AssetWriter(true).redirector("T_Old", path)}};
  };
  CHECK(verdict_on_cell("Icon", "/Game/T_Old", moved_to("/Game/UI/T_Axe.T_Axe")).empty());
  CHECK(verdict_on_cell("Icon", "/Game/T_Old.T_Old", moved_to("/Game/UI/T_Axe.T_Axe")).empty());
  CHECK(verdict_on_cell("Icon", "/Game/T_Old.T_Old", moved_to("/Game/UI/T_Bow.T_Bow")) ==
        "error missing-asset");
  CHECK(
      verdict_on_cell(
          "Icon", "/Game/Icons/T_Axe.T_Axe",
          {{"Config/DefaultEngine.ini",
            R"(+PackageRedirects=(OldName="/Game/Icons/",NewName="/Game/UI/",MatchSubstring=true))"}})
          .empty());
}

TEST_CASE("A class is missing only if it belongs to one of the project's own modules") {
  CHECK(verdict_on_cell("Actor", "/Script/Game.Firebal") == "error missing-class");
  CHECK(verdict_on_cell("Actor", "/Script/CoreUObject.Class'/Script/Game.Fireball'").empty());
  CHECK(verdict_on_cell("Actor", "/Script/Engine.Firebal").empty());
  CHECK(verdict_on_cell(
            "Actor", "/Script/Game.Flame",
            {{"Config/DefaultEngine.ini",
              R"(+ClassRedirects=(OldName="/Script/Game.Flame",NewName="/Script/Game.Fireball"))"}})
            .empty());
}

TEST_CASE("A gameplay tag may be declared in an ini file, a tag table or C++, or be redirected") {
  const Files declared{
      {"Config/DefaultGameplayTags.ini",
       "+GameplayTagList=(Tag=\"Skill.Fire.Big\",DevComment=\"\")\n+GameplayTagRedirects=("
       "OldTagName=\"Skill.Old\",NewTagName=\"Skill.Fire\")\n"},
      {"Config/Tags/More.ini", "[Tags]\rGameplayTagList=(Tag=\"Skill.Ice\")\r"},
      {"Content/DT_Tags.csv", "---,Tag,DevComment\n0,Skill.Wind,\n"},
      {"Source/Game/Tags.h",
       "USTRUCT() struct FTagRow : FTableRowBase { UPROPERTY() FName Tag; UPROPERTY() FString "
       "DevComment; };"},
      {"Source/Game/Tags.cpp",
       R"(UE_DEFINE_GAMEPLAY_TAG(Earth, "Skill.Earth"); auto T = FGameplayTag::RequestGameplayTag(FName(TEXT("Skill.Asked")));)"}};
  for (const char* tag : {"Skill.Fire.Big", "skill.fire", "Skill.Ice", "Skill.Wind", "Skill.Earth",
                          "Skill.Old", "None"}) {
    INFO(tag);
    CHECK(verdict_on_cell("Tag", tag, declared).empty());
  }
  for (const char* tag : {"Skill.Frie", "Skill.Asked", R"x((TagName="Skill.Fire.Small"))x"})
    CHECK(verdict_on_cell("Tag", tag, declared) == "error undeclared-tag");
  CHECK(verdict_on_cell("Tag", "Plugin.Own", declared) == "warning undeclared-tag");
  CHECK(verdict_on_cell("Tag", "Skill.Frie").empty());
}

TEST_CASE("A row handle is checked against the table that it names") {
  const Files items{
      {"Content/DT_Items.uasset", AssetWriter(true).table("Row", {{"Sword", ""}})},
      {"Content/DT_Old.uasset", AssetWriter(true).redirector("DT_Old", "/Game/DT_Items.DT_Items")}};
  const auto verdict = [&](const std::string& table, const std::string& row) {
    return verdict_on_cell("Link", "(DataTable=\"" + table + "\",RowName=\"" + row + "\")", items);
  };
  CHECK(verdict("/Game/DT_Items.DT_Items", "sword").empty());
  CHECK(verdict("/Game/DT_Items.DT_Items", "None").empty());
  CHECK(verdict("/Game/DT_Items.DT_Items", "Swrod") == "error dangling-reference");
  CHECK(verdict("/Game/DT_Old.DT_Old", "Swrod") == "error dangling-reference");
  CHECK(verdict("/Game/DT_Gone.DT_Gone", "Sword") == "error missing-asset");
  CHECK(verdict("None", "Sword") == "warning dangling-reference");
  CHECK(verdict("/Plugin/DT_Any.DT_Any", "Sword") == "note unchecked-reference");
  // With no assets at hand, the text of that name stands for the table.
  CHECK(verdicts_on(
            {{"DT_Items.csv", "---,Hp\nSword,1\n"},
             {"T.csv", "---,Link\na,\"(DataTable=/Game/DT_Items.DT_Items,RowName=Axe)\"\n"}}) ==
        "error dangling-reference T.csv a Link.RowName\n");
}

}  // namespace hitcheck::test
