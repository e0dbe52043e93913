#include "support/check.h"
#include "support/linted.h"

namespace hitcheck::test {

/// A sound game, with one change laid over it. Each table is a list, so rows go by their index.
static std::string game_faults(const std::string& change) {
  const Setting game = setting_of(R"({
    "Skill": [
      {"Name": "Slash", "SkillID": 1, "SkillClass": "MeleeAttack", "Montage": "/Game/A.A", "NextSkillID": 0, "FireInvokeTime": -1,
       "StaminaCosts": [{"Cost": 60, "Phase": "OnActivate"}], "ItemCosts": [{"ItemID": 7, "Count": 1, "Phase": "OnActivate"}],
       "AttackData": [{"HealthDamageAmountMax": 5, "HitBoxData": {"StartSocketName": "Base", "EndSocketName": "Tip"}}]},
      {"Name": "Spit", "SkillID": 2, "SkillClass": "ProjectileAA", "CoolTime": 1, "CastRange": 900, "AttackData": [{"HealthDamageAmountMax": 5}]}],
    "AreaObject": [{"Name": "Hero", "AreaObjectID": 1, "AreaObjectType": "Player", "SkillList": [1], "StaminaMax": 100},
                   {"Name": "Slug", "AreaObjectID": 2, "SkillList": [2], "SkillBagID": 9, "PossibleDropItemID": {"7": 100}}],
    "SkillBag": [{"Name": "Bag", "SkillBagID": 9, "TypeSkillBag": {"Main": {"SkillID_Weight": {"2": 1}}}}],
    "Item": [{"Name": "Oil", "ItemID": 7}], "hitcheck": {}})")
                           .overlaid(setting_of(change));
  Files files;
  for (const Setting& table : game.members())
    files[table.key() + ".json"] = pretty(table.to_json());
  return faults_in(files);
}

static std::string skill_faults(int row, const std::string& change) {
  return game_faults(R"({"Skill": {")" + std::to_string(row) + "\": " + change + "}}");
}

TEST_CASE("A sound game has no finding") {
  CHECK(game_faults("{}").empty());
}

TEST_CASE("IDs must be unique and lead somewhere, and chains must end") {
  CHECK(game_faults(R"({"Item": [{"Name": "Oil", "ItemID": 7}, {"Name": "Tar", "ItemID": 7}]})") ==
        "duplicate-id Tar ItemID\n");
  CHECK(skill_faults(0, R"({"NextSkillID": 3})") == "dangling-reference Slash NextSkillID\n");
  CHECK(game_faults(R"({"Item": {"0": {"ItemID": 8}}})") ==
        "dangling-reference Slug PossibleDropItemID.7\ndangling-reference Slash "
        "ItemCosts[0].ItemID\n");
  CHECK(game_faults(R"({"AreaObject": {"1": {"SkillList": [2, 4], "SkillBagID": 8}}})") ==
        "dangling-reference Slug SkillList[1]\ndangling-reference Slug SkillBagID\n");
  CHECK(game_faults(R"({"Skill": {"0": {"NextSkillID": 2}, "1": {"NextSkillID": 1}}})") ==
        "skill-chain-cycle Slash NextSkillID\n");
  CHECK(game_faults(R"({"Skill": {"0": {"NextSkillID": 2}, "1": {"NextSkillID": 2}}})") ==
        "skill-chain-cycle Spit NextSkillID\n");
  CHECK(skill_faults(0, R"({"NextSkillID": 2})").empty());
}

TEST_CASE("A melee hit box must have a volume and at least two steps") {
  const auto box = [](const std::string& change) {
    return skill_faults(0, R"({"AttackData": {"0": {"HitBoxData": )" + change + "}}}");
  };
  CHECK(box(R"({"EndSocketName": "base"})") ==
        "hit-box-cannot-hit Slash AttackData[0].HitBoxData.EndSocketName\n");
  CHECK(box(R"({"DetectionType": "Capsule", "Radius": 0})") ==
        "hit-box-cannot-hit Slash AttackData[0].HitBoxData.Radius\n");
  CHECK(box(R"({"bUseInterpolation": true, "InterpolationSteps": 1})") ==
        "too-few-steps Slash AttackData[0].HitBoxData.InterpolationSteps\n");
  CHECK(box(R"({"DetectionType": "Sphere", "EndSocketName": "Base", "InterpolationSteps": 1})")
            .empty());
  CHECK(box(R"({"DetectionType": "Shpere"})") ==
        "unknown-enum-entry Slash AttackData[0].HitBoxData.DetectionType\n");
}

TEST_CASE("A skill's class decides which fields it needs and ignores, and who may cast it") {
  CHECK(skill_faults(1, R"({"AttackData": []})") == "needed-field Spit AttackData\n");
  CHECK(skill_faults(1, R"({"SkillClass": "None"})") == "needed-field Spit SkillClass\n");
  CHECK(skill_faults(1, R"({"SkillClass": "Rocket"})") ==
        "damage-never-dealt Spit AttackData[0]\n");
  CHECK(skill_faults(1, R"({"SkillClass": "ShotgunAttack"})") ==
        "wrong-caster Slug SkillList[0]\n");
  CHECK(skill_faults(0, R"({"Montage": "None", "FireInvokeTime": 0.2})") ==
        "missing-montage Slash Montage\nignored-field Slash FireInvokeTime\n");
  CHECK(
      skill_faults(1, R"({"AttackData": {"0": {"bEnableHitStop": true, "HitStopDuration": 0}}})") ==
      "endless-hit-stop Spit AttackData[0].HitStopDuration\n");
  CHECK(
      game_faults(
          R"({"hitcheck": {"profile": {"classes": {"ProjectileAA": {"element_class": "needed"}}}}})") ==
      "needed-field Spit \n");
}

TEST_CASE("Costs must be payable, and whole") {
  CHECK(skill_faults(0, R"({"StaminaCosts": {"0": {"Cost": 101}}})") ==
        "unpayable-cost Slash StaminaCosts[0].Cost\n");
  CHECK(skill_faults(0, R"({"StaminaCosts": {"0": {"Cost": 100}}})").empty());
  CHECK(
      skill_faults(
          0,
          R"({"StaminaCosts": [{"Cost": 9, "Phase": "OnFire"}], "ItemCosts": {"0": {"Phase": "OnFire"}}})") ==
      "half-paid-cost Slash ItemCosts[0]\n");
  CHECK(skill_faults(0, R"({"StaminaCosts": [{"Cost": 9}]})") ==
        "cost-without-phase Slash StaminaCosts[0]\n");
  CHECK(
      skill_faults(
          1, R"({"SkillClass": "MachineGun", "StaminaCosts": [{"Cost": 9, "Phase": "OnFire"}]})") ==
      "cost-locks-caster Spit StaminaCosts[0].Phase\n");
}

TEST_CASE("A bag must hold skills that its monster can use again and again") {
  const std::string entry = "unusable-in-bag Bag TypeSkillBag.Main.SkillID_Weight.2\n";
  CHECK(skill_faults(1, R"({"CoolTime": 0, "CastRange": 0})") == entry + entry);
  CHECK(game_faults(R"({"AreaObject": {"1": {"SkillList": []}}})") == entry);
  CHECK(skill_faults(1, R"({"CoolTime": 5})") == "bag-runs-dry Bag TypeSkillBag\n");
  CHECK(game_faults(
            R"({"SkillBag": {"0": {"TypeSkillBag": {"Main": {"SkillID_Weight": {"2": 0}}}}}})") ==
        "empty-bag Bag TypeSkillBag\n");
}

TEST_CASE("Montages are checked against the table's attacks, costs and sockets") {
  const Workspace folder;
  folder.copy_in("data");
  const auto findings_with = [&](const std::string& change) {
    folder.write("changed.json", pretty(Setting::load(Loader(), {folder.path("montages.json"), {}})
                                            .overlaid(setting_of(change))
                                            .to_json()));
    return said(
        lint({.paths = {folder.path("Skills.json")}, .montages = folder.path("changed.json")})
            .findings);
  };
  CHECK_THAT(findings_with("{}"), !has("window") && !has("socket"));
  CHECK_THAT(findings_with(R"({"montages": {"101": {"notifies": {"0": {"attack": 1}}}}})"),
             has("window-without-attack") && has("attack-without-window"));
  CHECK_THAT(
      findings_with(
          R"({"montages": {"101": {"length": 0.3}, "102": {"length": 1}, "7": {"length": 1}}})"),
      has("window-cut-short") && has("never-fired") && has("no skill 7"));
  CHECK_THAT(findings_with(R"({"sockets": {"Weapon/BladeTip": {"bone": "paw"}}})"),
             has("no bone \"paw\""));
  folder.write(
      "changed.json",
      R"({"montages": {"101": {"length": 1, "clip": {"file": "warden.gltf", "name": "Slash"}, "notifies": [{"type": "melee", "window": [0, 1]}]}}})");
  CHECK_THAT(
      said(lint({.paths = {folder.path("Skills.json")}, .montages = folder.path("changed.json")})
               .findings),
      has("Skills.json:23:25 unknown-socket"));
}

TEST_CASE("Sonheim's tables give their known faults and no others, and Roguey's give none") {
  const auto folder = shared_path("real/tables");
  if (!folder) return;
  std::string found;
  for (const Finding& finding : lint({.paths = {*folder / "sonheim"}}).findings)
    found += finding.rule + " " + (finding.row.empty() ? finding.field : finding.row) + "\n";
  CHECK(found ==
        "swapped-totals PlayerExp\nswapped-totals PalExp\nbroken-total 2\ndamage-never-dealt "
        "Rocket\ndamage-never-dealt ElectricScratch\n"
        "min-above-max SparkShot\nignored-field SparkShot\nignored-field "
        "LightningSphere\nbag-runs-dry Lifmunk_Skill\nbag-runs-dry Pengullet_Skill\n");
  const LintResult roguey = lint({.paths = {*folder / "roguey"}});
  CHECK(roguey.tables.size() == 32);
  CHECK(said(roguey.findings).empty());
}

}  // namespace hitcheck::test
