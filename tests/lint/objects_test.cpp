#include "support/asset_writer.h"
#include "support/check.h"
#include "support/linted.h"

namespace hitcheck::test {

static const char* const objects_header = R"cpp(
  UCLASS() class USpell : public UPrimaryDataAsset {
    UPROPERTY() float Cooldown = 2.f;
    UPROPERTY() int32 SpellId;
    UPROPERTY() UTexture2D* Icon;
  };
  UCLASS() class UStats : public UAttributeSet { UPROPERTY() FGameplayAttributeData Health; };)cpp";

static std::string spell_asset(const std::string& name, int id, std::optional<float> cooldown) {
  AssetWriter w(true);
  return w.data_asset("/Script/Game.Spell", name,
                      w.tag("SpellId", {"Int"}, bytes_of(id)) +
                          (cooldown ? w.tag("Cooldown", {"Float"}, bytes_of(*cooldown)) : ""));
}

/// A gameplay effect with one modifier, which holds a handle to a curve whichever `way` it has
/// chosen.
static std::string effect_asset(const std::string& way, const std::string& curve,
                                const std::string& attribute) {
  AssetWriter w(true);
  const auto nested = [&](const std::string& name, const std::string& type,
                          const std::string& tags) {
    return w.tag(name, {"Struct", {{type}}}, tags + w.end());
  };
  const std::string handle =
      nested("Curve", "CurveTableRowHandle",
             w.tag("CurveTable", {"Object"}, w.import("CurveTable", "CT_Damage")) +
                 w.tag("RowName", {"Name"}, w.name(curve)));
  const std::string magnitude =
      w.tag("MagnitudeCalculationType", {"Enum", {{"EWay"}}}, w.name("EWay::" + way)) +
      nested("ScalableFloatMagnitude", "ScalableFloat", handle);
  const std::string path =
      w.tag("Attribute", {"FieldPath"},
            bytes_of(1) + w.name(attribute) + w.import("Class", "/Script/Game.Stats"));
  // The engine takes the owner from the attribute, so an old one does no harm.
  const std::string owner =
      w.tag("AttributeOwner", {"Object"}, w.import("Class", "/Script/Game.OldStats"));
  return w.blueprint(
      "/Script/GameplayAbilities.GameplayEffect", "GE_Burn",
      w.structs("Modifiers", "GameplayModifierInfo",
                {nested("Attribute", "GameplayAttribute", path + owner) +
                 nested("ModifierMagnitude", "GameplayEffectModifierMagnitude", magnitude)}));
}

static std::string rows_in(const Workspace& folder, const std::string& file) {
  return one_line(
      setting_of(folder.hitcheck("inspect --format json " + file).out).at("rows").to_json());
}

TEST_CASE(
    "A gameplay effect's curves and attributes are checked, but not a magnitude that it does not "
    "use") {
  const auto verdicts = [](const std::string& effect) {
    return verdicts_on(
        project_with(objects_header,
                     {{"Content/CT_Damage.uasset", AssetWriter(true).curves({{"Fire", {1, 10}}})},
                      {"Content/GE_Burn.uasset", effect}}));
  };
  CHECK(verdicts(effect_asset("ScalableFloat", "Fire", "Health")).empty());
  CHECK(verdicts(effect_asset("ScalableFloat", "Ice", "Health")) ==
        "error dangling-reference GE_Burn.uasset GE_Burn "
        "Modifiers[0].ModifierMagnitude.ScalableFloatMagnitude.Curve.RowName\n");
  CHECK(verdicts(effect_asset("SetByCaller", "Ice", "Health")).empty());
  CHECK(verdicts(effect_asset("ScalableFloat", "Fire", "Mana")) ==
        "error missing-class GE_Burn.uasset GE_Burn Modifiers[0].Attribute.Attribute\n");
}

TEST_CASE("A Blueprint has its ancestors' defaults, and a fault is reported where it is set") {
  const Workspace folder;
  AssetWriter base(true);
  const auto odds = [](AssetWriter& w, const std::string& removed, const std::string& key) {
    return w.tag("Odds", {"Map", {{"Name"}, {"Int"}}},
                 (removed.empty() ? bytes_of(0) : bytes_of(1) + w.name(removed)) + bytes_of(1) +
                     w.name(key) + bytes_of(5));
  };
  folder.write("Content/BP_Base.uasset",
               base.blueprint("/Script/Engine.Actor", "BP_Base",
                              base.tag("Hp", {"Int"}, bytes_of(10)) +
                                  base.tag("Icon", {"Object"}, base.import("Texture2D", "T_Gone")) +
                                  odds(base, "", "Rat")));
  AssetWriter orc(true);
  folder.write("Content/BP_Orc.uasset",
               orc.blueprint("/Game/BP_Base.BP_Base_C", "BP_Orc",
                             orc.tag("Hp", {"Int"}, bytes_of(30)) + odds(orc, "Rat", "Bat")));
  folder.write("Game.uproject", "{}");
  CHECK(rows_in(folder, "Content/BP_Orc.uasset") ==
        R"({"BP_Orc": {"Hp": 30, "Odds": {"Bat": 5}, "Icon": "/Game/T_Gone.T_Gone"}})");
  const LintResult result = lint({.paths = {folder.path()}});
  REQUIRE(result.findings.size() == 1);
  CHECK(result.findings[0].file == "Content/BP_Base.uasset");
  fs::remove(folder.path("Content/BP_Base.uasset"));
  CHECK_THAT(said(lint({.paths = {folder.path()}}).findings),
             has("missing-asset") && has("parent class"));
}

TEST_CASE("A broken Blueprint is an error only if the game can get at it") {
  const auto user_of = [](const std::string& path) {
    AssetWriter w(true);
    return w.package("World", w.tag("Used", {"Object"}, w.import("Class", path)));
  };
  const auto verdict = [&](Files files) {
    files["Content/Foes/BP_Orc.uasset"] =
        AssetWriter(true).blueprint("/Script/Game.Gone", "BP_Orc", "");
    files["Content/Camp.uasset"] = user_of("/Game/Foes/BP_Orc.BP_Orc_C");
    files.try_emplace("Content/Town.umap", user_of("/Game/Other.Other"));
    return verdicts_on(project_with(objects_header, files));
  };
  CHECK(verdict({{"Content/Town.umap", "unreadable"}}) == "error missing-class BP_Orc.uasset\n");
  CHECK(verdict({}) == "warning missing-class BP_Orc.uasset\n");
  for (const auto& way :
       Files{{"Content/Town.umap", user_of("/Game/Camp.Camp")},
             {"Content/__ExternalActors__/Town/A.uasset", user_of("/Game/Camp.Camp")},
             {"Config/DefaultGame.ini",
              R"(+PrimaryAssetTypesToScan=(Directories=((Path="/Game/Foes"))))"},
             {"Source/Game/Mode.cpp",
              R"(FClassFinder<AActor> Orc(TEXT("Blueprint'/Game/Foes/BP_Orc.BP_Orc_C'"));)"}}) {
    INFO(way.first);
    CHECK(verdict({way}) == "error missing-class BP_Orc.uasset\n");
  }
}

TEST_CASE("Curves are read from old and new assets, and compared with their text") {
  for (const bool ue5 : {false, true}) {
    const Workspace folder;
    folder.write("CT.uasset", AssetWriter(ue5).curves({{"Fire", {1, 10, 2, 12.5}}}));
    CHECK(rows_in(folder, "CT.uasset") ==
          R"({"Fire": {"1": 10, "2": 12.5, "Interpolation": "Linear"}})");
    folder.write("CT.csv", "---,1.0,2\nFire,10,12.5\n");
    CHECK(folder.hitcheck("diff CT.uasset CT.csv").status == 0);
    folder.write("CT.csv", "---,1,2\nFire,10,15\n");
    CHECK_THAT(folder.hitcheck("diff CT.uasset CT.csv").out, has("Fire 2: 12.5 → 15"));
    CHECK_THAT(folder.hitcheck("lint .").out, has("[asset-drift]"));
  }
}

TEST_CASE("diff shows a data asset's value that returns to its C++ default") {
  const Workspace folder;
  folder.write("Old.uasset", spell_asset("DA_Fire", 1, 0));
  folder.write("New.uasset", spell_asset("DA_Fire", 2, std::nullopt));
  const Process process = folder.hitcheck("diff Old.uasset New.uasset");
  CHECK(process.status == 1);
  CHECK_THAT(process.out, has("SpellId: 1 → 2") && has("- DA_Fire Cooldown: 0"));
}

TEST_CASE("The data assets of one class are checked as the rows of one table") {
  const Files files{{"Content/DA_Fire.uasset", spell_asset("DA_Fire", 1, 3)},
                    {"Content/DA_Ice.uasset", spell_asset("DA_Ice", 2, -3)},
                    {"Content/DA_Wind.uasset", spell_asset("DA_Wind", 1, std::nullopt)}};
  CHECK(verdicts_on(project_with(objects_header, files)) ==
        "warning negative-amount DA_Ice.uasset DA_Ice Cooldown\nwarning duplicate-id "
        "DA_Wind.uasset DA_Wind SpellId\n");
  CHECK_THAT(verdicts_on(project_with("UCLASS() class UMagic : public UDataAsset {};", files)),
             has("error missing-class DA_Fire.uasset\n"));
}

TEST_CASE("An old data asset, which does not record its class, is known by the class's module") {
  AssetWriter w(false);
  w.add_export(w.import("Class", "/Script/Game.Gone"), "DA_Old", "");
  CHECK(verdicts_on(project_with(objects_header, {{"Content/DA_Old.uasset", w.package()}})) ==
        "error missing-class DA_Old.uasset\n");
}

TEST_CASE("A team's rule reaches curves and objects, and says which values only C++ has") {
  const auto verdicts = [](const std::string& rule) {
    return verdicts_on(project_with(
        objects_header,
        {{"hitcheck.json", R"({"rules": [)" + rule + "]}"},
         {"Content/CT_Damage.uasset", AssetWriter(true).curves({{"Fire", {1, 10, 2, 30}}})},
         {"Content/DA_Fire.uasset", spell_asset("DA_Fire", 1, 30)},
         {"Content/DA_Ice.uasset", spell_asset("DA_Ice", 2, std::nullopt)},
         {"Content/GE_Burn.uasset", effect_asset("ScalableFloat", "Fire", "Health")}}));
  };
  CHECK(verdicts(R"({"table": "Content", "field": "Cooldown", "range": {"max": 20}})") ==
        "error out-of-range DA_Fire.uasset DA_Fire Cooldown\nnote unknown-value DA_Ice.uasset "
        "DA_Ice Cooldown\n");
  CHECK(verdicts(R"({"table": "DA_Ice", "field": "Icon", "required": true})") ==
        "warning value-required DA_Ice.uasset DA_Ice Icon\n");
  CHECK(verdicts(R"({"table": "CT_*", "field": "*", "range": {"max": 20}})") ==
        "error out-of-range CT_Damage.uasset Fire 2\n");
  CHECK_THAT(
      verdicts(
          R"({"table": "GE_*", "field": "Modifiers.ModifierMagnitude.MagnitudeCalculationType", "one_of": "SetByCaller"})"),
      has("error not-one-of GE_Burn.uasset"));
}

TEST_CASE("In an object, a rule's condition chooses among the items of a list") {
  AssetWriter w(true);
  const auto ability = [&](const std::string& type, int cooldown) {
    return w.tag("Type", {"Name"}, w.name(type)) + w.tag("Wait", {"Int"}, bytes_of(cooldown));
  };
  const std::string asset =
      w.data_asset("/Script/Any.Book", "DA_Book",
                   w.structs("Abilities", "Ability",
                             {ability("Passive", 0), ability("Active", 3), ability("Active", 0)}));
  CHECK(
      verdicts_on(
          {{"DA_Book.uasset", asset},
           {"hitcheck.json",
            R"({"rules": [{"table": "DA_Book", "field": "Abilities.Wait", "range": {"min": 1}, "where": {"field": "Abilities.Type", "is": "Active"}}]})"}}) ==
      "error out-of-range DA_Book.uasset DA_Book Abilities[2].Wait\n");
}

TEST_CASE("A damaged data asset is an error, by its name or because a rule needs it") {
  const std::string cut = spell_asset("Fire", 1, 3).substr(0, 500);
  CHECK(verdicts_on({{"DA_Fire.uasset", cut}}) == "error damaged-asset DA_Fire.uasset\n");
  CHECK(
      verdicts_on({{"Fire.uasset", cut},
                   {"hitcheck.json",
                    R"({"rules": [{"table": "Fire", "field": "Cooldown", "required": true}]})"}}) ==
      "error damaged-asset Fire.uasset\n");
}

}  // namespace hitcheck::test
