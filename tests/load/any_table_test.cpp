#include "support/asset_writer.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {
namespace {

/// "a" has the skill "Zap", and "b" has 60 HP.
Ran zap(const Workspace& folder, const std::string& formula,
        const std::vector<std::string>& changes = {}) {
  return folder.run(R"({"version": 2, "kind": "damage", "tables": {"skills": "Skills.csv"},
    "fighters": [{"name": "a", "hp": 1, "skills": ["Zap"]}, {"name": "b", "hp": 60}], "profile": {"formula": [")" +
                        formula + R"("]}})",
                    changes);
}

double zap_damage(const Ran& ran) {
  INFO(said(ran.findings));
  REQUIRE(ran.status == Status::pass);
  return ran.number("/outcomes/a/Zap/0/b/mean");
}

struct EffectWriter : AssetWriter {
  EffectWriter() : AssetWriter(true) {}

  std::string nested(const std::string& field, const std::string& type, const std::string& tags) {
    return tag(field, {"Struct", {{type}}}, tags + end());
  }
  std::string entry(const std::string& field, const std::string& value) {
    return tag(field, {"Enum", {{"EKind"}}}, name("EKind::" + value));
  }
  std::string scalable(const std::string& field, float value, const std::string& row = "") {
    return nested(
        field, "ScalableFloat",
        tag("Value", {"Float"}, bytes_of(value)) +
            (row.empty() ? ""
                         : nested("Curve", "CurveTableRowHandle",
                                  tag("CurveTable", {"Object"}, import("CurveTable", "CT_Levels")) +
                                      tag("RowName", {"Name"}, name(row)))));
  }
  std::string attribute(const std::string& field, const std::string& called) {
    return nested(field, "GameplayAttribute", tag("AttributeName", {"Str"}, stored_string(called)));
  }
  std::string modifier(const std::string& changed, const std::string& operation,
                       const std::string& type, const std::string& magnitude) {
    return attribute("Attribute", changed) + entry("ModifierOp", operation) +
           nested("ModifierMagnitude", "GameplayEffectModifierMagnitude",
                  entry("MagnitudeCalculationType", type) + magnitude);
  }
  std::string plain(const std::string& changed, const std::string& operation, float value,
                    const std::string& row = "") {
    return modifier(changed, operation, "ScalableFloat",
                    scalable("ScalableFloatMagnitude", value, row));
  }
  std::string effect(const std::string& object, const std::string& policy,
                     const std::vector<std::string>& modifiers) {
    return blueprint(
        "/Script/GameplayAbilities.GameplayEffect", object,
        entry("DurationPolicy", policy) + structs("Modifiers", "GameplayModifierInfo", modifiers));
  }
};

/// An ability of 2 × a curve from 10 at level 1 to 30 at level 5, and effects that set attributes.
void write_ability_project(const Workspace& folder) {
  folder.write("Game.uproject", "{}");
  folder.write("Source/Game/Spell.h",
               "UCLASS()\nclass USpell : public UGameplayAbility {\n GENERATED_BODY()\n "
               "UPROPERTY(EditAnywhere)\n float Bonus = 0.5f;\n};\n");
  folder.write("Content/CT_Levels.uasset", AssetWriter(true).curves({{"Fire", {1, 10, 5, 30}}}));
  EffectWriter cost;
  folder.write("Content/GE_Cost.uasset",
               cost.effect("GE_Cost", "Instant", {cost.plain("Mana", "Additive", -7)}));
  EffectWriter zap;
  folder.write(
      "Content/Abilities/Zap.uasset",
      zap.blueprint("/Script/Game.Spell", "Zap",
                    zap.scalable("Damage", 2, "Fire") +
                        zap.tag("CostGameplayEffectClass", {"Object"},
                                zap.import("BlueprintGeneratedClass", "/Game/GE_Cost.GE_Cost_C"))));
  EffectWriter base;
  folder.write("Content/GE_Base.uasset", base.effect("GE_Base", "Instant",
                                                     {base.plain("Vigor", "Override", 1, "Fire"),
                                                      base.plain("Vigor", "Multiplicitive", 2)}));
  EffectWriter more;
  const std::string based = more.nested(
      "AttributeBasedMagnitude", "AttributeBasedFloat",
      more.scalable("Coefficient", 0.25F) + more.scalable("PreMultiplyAdditiveValue", 4) +
          more.scalable("PostMultiplyAdditiveValue", 6) +
          more.nested("BackingAttribute", "GameplayEffectAttributeCaptureDefinition",
                      more.attribute("AttributeToCapture", "Vigor")));
  folder.write("Content/GE_More.uasset",
               more.effect("GE_More", "Infinite",
                           {more.modifier("Armor", "Additive", "AttributeBased", based),
                            more.plain("Armor", "Multiplicitive", 1.5F),
                            more.plain("Armor", "Multiplicitive", 1.5F),
                            more.modifier("MaxHealth", "Override", "CustomCalculationClass",
                                          more.scalable("ScalableFloatMagnitude", 0))}));
}

}  // namespace

TEST_CASE(
    "A flat row goes by its name, and a formula reads its numbers, flags, texts and structs") {
  const Workspace folder;
  folder.write("Skills.csv",
               "---,Base "
               "Power,bMagic,School,Roll,Tags\nZap,10,True,ESchool::Fire,\"(Min=2,Max=4)\",\"("
               "Undead,Beast)\"\n7,1,False,,,\n");
  CHECK(zap_damage(zap(folder, "damage = skill.BasePower * skill.bMagic + skill.Roll.Max")) == 14);
  CHECK(zap_damage(zap(folder,
                       "damage = (skill.School == 'Fire') + 2 * has(skill.Tags, 'Beast') + 4 * "
                       "has(skill.Tags, 'Elf')")) == 3);
  CHECK(zap(folder, "damage = skill.BasePower").number("/outcomes/a/Zap/0/b/most_hits_to_kill") ==
        6);
  CHECK(zap(folder, "damage = skill.BasePower", {"fighters/a/skills=[7]"})
            .number("/outcomes/a/7/0/b/max") == 1);
  CHECK_THAT(
      said(zap(folder, "damage = skill.BasePower", {"fighters/a/skills=[\"Zpa\"]"}).findings),
      has(R"(Did you mean "Zap")"));
}

TEST_CASE("A character's row names its skills, and gives what its attributes do not") {
  const Workspace folder;
  folder.write("Skills.csv", "Name,Power\nZap,10\n");
  folder.write("Units.csv", "Name,HP,Armor,SkillList\nOrc,44,3,(Zap)\n");
  const std::vector<std::string> rows{
      "tables/characters=Units.csv",
      R"(fighters=[{"name": "a", "row": "Orc"}, {"name": "b", "row": "Orc", "attributes": {"Armor": 6}}])"};
  const Ran ran = zap(folder, "damage = skill.Power - defender.Armor", rows);
  CHECK(ran.number("/outcomes/a/Zap/0/b/most_hits_to_kill") == 11);
  CHECK(ran.number("/outcomes/b/Zap/0/a/max") == 7);
}

TEST_CASE("An edit changes a table's number as it is read, and one that fits none is an error") {
  const Workspace folder;
  folder.write("Skills.csv", "Name,Power,Unused\nZap,10,3\n");
  folder.write("Levels.csv", "Name,Bonus\nLevel_01,1\nLevel_02,2\n");
  const std::string formula = "damage = skill.Power + lookup('Levels', 2, 'Bonus')";
  const Ran ran =
      zap(folder, formula, {"edits/Skills/Zap/Power=20", "edits/Levels/Level_02/Bonus=5"});
  CHECK(zap_damage(ran) == 25);
  CHECK(ran.at("/numbers").contains("edits/Levels/Level_02/Bonus"));
  CHECK_FALSE(ran.at("/numbers").contains("edits/Levels/Level_01/Bonus"));
  CHECK_THAT(said(zap(folder, formula, {"edits/Skills/Zap/Powr=20"}).findings),
             has("reads no such number") && has("edits/Skills/Zap/Power"));
}

TEST_CASE(
    "An ability's Blueprint gives its curve at the ability's level, its cost and its C++ "
    "defaults") {
  const Workspace folder;
  write_ability_project(folder);
  const std::string skills = "tables/skills=Content/Abilities";
  CHECK(zap_damage(zap(folder, "damage = skill.Damage", {skills})) == 20);
  CHECK(zap_damage(zap(folder, "damage = skill.Damage", {skills, "fighters/a/ability_level=2"})) ==
        30);
  CHECK(zap_damage(zap(folder, "damage = skill.Bonus - skill.CostGameplayEffectClass.Mana",
                       {skills})) == 7.5);
  CHECK(zap_damage(zap(folder, "damage = curve('CT_Levels', 'Fire', 99)", {skills})) == 30);
  CHECK_THAT(said(zap(folder, "damage = skill.Radius", {skills}).findings),
             has("its C++ gives no plain default"));
}

TEST_CASE("Gameplay effects set attributes as the ability system adds them up") {
  const Workspace folder;
  write_ability_project(folder);
  std::vector<std::string> changes{
      "tables/skills=Content/Abilities", "fighters/b/level=3",
      R"(fighters/b/gameplay_effects=["Content/GE_Base.uasset", "Content/GE_More.uasset"])"};
  // Vigor is 20 × 2. Armour is 0.25 × (40 + 4) + 6, and its two factors of 1.5 make 2.
  CHECK(zap_damage(zap(folder, "damage = has(defender.Armor) ? defender.Armor : 0", changes)) ==
        34);
  changes.emplace_back("fighters/b/skills=[\"Zap\"]");
  changes.emplace_back("fighters/a/gameplay_effects=Content/GE_More.uasset");
  CHECK_THAT(said(zap(folder, "damage = defender.MaxHealth", changes).findings),
             has("CustomCalculationClass, which the game works out as it runs"));
}

TEST_CASE("init drafts a profile and a duel from tables, and from abilities with their costs") {
  const Workspace tables;
  tables.write("DT_Weapons.csv", "Name,MinDamage,MaxDamage,Cooldown\nAxe,8,12,1\nBow,5,5,0\n");
  tables.write("DT_Enemies.csv", "Name,MaxHealth,Armor\nOrc,50,3\nRat,20,0\n");
  CHECK_THAT(tables.hitcheck("init").out, has("hitcheck init --combat"));
  REQUIRE(tables.hitcheck("init --combat").status == 0);
  CHECK_THAT(tables.read("profile.json"), has("uniform(skill.MinDamage, skill.MaxDamage)") &&
                                              has("self.MaxHealth") && has("skill.Cooldown") &&
                                              has("defender.Armor"));
  CHECK_THAT(tables.hitcheck("run duel.json --no-images").out,
             has(R"(Team "first" wins 100%)") && has("draft-profile"));
  CHECK(tables.hitcheck("init --combat").status == 2);

  const Workspace abilities;
  write_ability_project(abilities);
  REQUIRE(abilities.hitcheck("init --combat").status == 0);
  CHECK_THAT(abilities.read("profile.json"), has("skill.CostGameplayEffectClass.Mana") &&
                                                 has("curve('CT_Levels'") &&
                                                 has("GE_More.uasset: Armor and MaxHealth"));
  CHECK(abilities.hitcheck("run duel.json --no-images").status == 0);
}

}  // namespace hitcheck::test
