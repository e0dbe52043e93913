#include <numeric>
#include <set>

#include "combat/arena.h"
#include "support/swordsman.h"

namespace hitcheck::test {

/// Each report's notify and window, in order of name.
static std::string hits_in(const Json& reports) {
  std::set<std::string> hits;
  for (const Json& report : reports) {
    const Json& results = report.at("results");
    const auto hundredths = [&](std::size_t end) {
      return std::to_string(std::lround(results.at("window")[end].get<double>() * 100));
    };
    hits.insert(results.at("attack").at("notify").get<std::string>() + " " + hundredths(0) + "-" +
                hundredths(1) + ";");
  }
  return std::accumulate(hits.begin(), hits.end(), std::string());
}

static std::string tested_in(const Json& reports) {
  const Json& attack = reports.at(0).at("results").at("attack");
  return attack.at("start").get<std::string>() + " to " + attack.at("end").get<std::string>() +
         ": " + attack.at("shape").get<std::string>();
}

TEST_CASE("A hit is a state, a pair or an instant, and the windows beside it are passed over") {
  const Swordsman project;
  const auto hits_of = [&](const std::vector<WrittenNotify>& notifies,
                           const std::string& more = "") {
    project.asset("AM_Attack", montage_asset(notifies));
    return hits_in(project.steps("Content/AM_Attack.uasset " + more));
  };
  CHECK(hits_of({{"WeaponTrail", 0.05F, 0.55F},
                 {"ANS_Attack", 0.05F, 0.55F},
                 {"ANS_Hitbox", 0.2F, 0.3F},
                 {"AttackCombo", 0.3F, 0.5F}}) == "ANS_Hitbox 20-30;");
  CHECK(hits_of({{"EnableCollision", 0.1F},
                 {"DisableCollision", 0.2F},
                 {"EnableCollision", 0.3F},
                 {"DisableCollision", 0.4F},
                 {"AttackEnd", 0.5F}}) ==
        "EnableCollision..DisableCollision 10-20;EnableCollision..DisableCollision 30-40;");
  CHECK(hits_of({{"AttackStart", 0.05F}, {"AttackHitCheck", 0.3F}, {"NextAttackCheck", 0.4F}}) ==
        "AttackHitCheck 30-30;");
  project.asset("AM_Attack", montage_asset({{"AN_ToggleCombat", 0.3F}}));
  CHECK_THAT(project.hitcheck("steps Content/AM_Attack.uasset").err, has("no-attack"));
  CHECK(hits_of({{"A", 0.1F}, {"B", 0.4F}}, "--notify a..b") == "a..b 10-40;");
  CHECK_THAT(project.hitcheck("steps Content/AM_Attack.uasset").err,
             has("known to be a hit: A and B") && has("--notify"));
  CHECK_THAT(project.hitcheck("steps Content/AM_Attack.uasset --notify C").err,
             has("has no notify \"C\""));
  project.write("hitcheck.json", R"({"version": 1, "hits": {"notify": "D"}})");
  CHECK_THAT(project.hitcheck("steps Content/AM_Attack.uasset").err, has("They name \"D\"."));
}

TEST_CASE("The window is in positions on the montage, and its Rate Scale thins the ticks") {
  const Swordsman project;
  project.asset("AM_Attack", montage_asset({{"WeaponTrace", 0.1F, 0.5F}}, {{}}, 0.6F, 2));
  const Json results = project.steps().at(0).at("results");
  CHECK_THAT(results.at("window")[1].get<double>(), near(0.5, 1e-6));
  // 0.2 s at 10 fps holds two ticks, and the first one past the end is tested too.
  CHECK(results.at("fps").at("10").at("checks") == 3);
}

TEST_CASE(
    "What is tested comes from the notify, the character, a weapon or the skeleton, with a "
    "warning") {
  const Swordsman project;
  CHECK(tested_in(project.steps()) == "Sword_Base to Sword_Tip: a sphere of radius 5");
  CHECK_THAT(one_line(project.steps().at(0).at("findings")),
             has("the radius is in no asset") && has("--radius"));
  CHECK(tested_in(project.steps("Content/AM_Attack.uasset --start hand_r --radius 7")) ==
        "hand_r to hand_r: a sphere of radius 7");

  project.asset("SK", skeleton_asset(false));
  CHECK(tested_in(project.steps()) == "hand_r to hand_r: a sphere of radius 15");
  project.asset("Sword", sword_asset());
  CHECK(tested_in(project.steps()) == "Sword/Start to Sword/End: a sphere of radius 5");

  project.asset("BP_Hero", actor_asset("BP_Hero", "/Script/Game.HeroCharacter",
                                       {{"BoxComponent", "Edge", "", "", {}, {1, 2, 1}}}));
  project.write("Source/Game/Hero.cpp", R"(AHeroCharacter::AHeroCharacter() {
    Box = CreateDefaultSubobject<UBoxComponent>(TEXT("Edge"));
    Box->SetupAttachment(GetMesh(), TEXT("hand_r"));
    Box->SetBoxExtent(FVector(3, 20, 4)); })");
  CHECK(tested_in(project.steps()) == "Edge to Edge: a box of extent (3, 40, 4)");

  project.asset("AM_Attack", montage_asset({{"WeaponTrace", 0.1F, 0.5F, "arm"}}));
  CHECK(tested_in(project.steps()) == "arm to arm: a sphere of radius 15");
}

TEST_CASE("A radius is found in the header of the class that traces from the blade's socket") {
  const Swordsman project;
  project.write("Source/Game/Tracer.h",
                R"(UCLASS() class UTracer : public UActorComponent { GENERATED_BODY()
    UPROPERTY() FName From = "Sword_Base"; UPROPERTY() float Size = 20; };)");
  project.write(
      "Source/Game/Tracer.cpp",
      "void UTracer::Tick() { UKismetSystemLibrary::SphereTraceMulti(this, A, B, Size, Hits); }");
  CHECK(tested_in(project.steps()) == "Sword_Base to Sword_Tip: a sphere of radius 20");
}

TEST_CASE("Of the sockets that code moves a hit box to, it is taken at the one that swings") {
  const Swordsman project;
  project.asset("BP_Hero",
                actor_asset("BP_Hero", "/Script/Game.HeroCharacter", {{"BoxComponent", "HitBox"}}));
  project.write("Source/Game/Hero.cpp", R"(
    AHeroCharacter::AHeroCharacter() { Box = CreateDefaultSubobject<UBoxComponent>(TEXT("HitBox")); }
    void AHeroCharacter::Attack() {
      if (Low) Box->AttachToComponent(GetMesh(), Rules, "root");
      if (High) Box->AttachToComponent(GetMesh(), Rules, "hand_r");
      if (Near) Box->AttachToComponent(GetMesh(), Rules, "arm"); })");
  CHECK_THAT(tested_in(project.steps()), has("HitBox@hand_r to"));
}

TEST_CASE("init proposes the hits, which then give the same attack with no guess") {
  const Swordsman project;
  const std::string guessed = tested_in(project.steps("."));
  CHECK(project.hitcheck("init").status == 0);
  CHECK_THAT(
      project.read("hitcheck.json"),
      has(R"({"notify": "WeaponTrace", "start": "Sword_Base", "end": "Sword_Tip", "radius": 5})"));
  const Json reports = project.steps(".");
  CHECK(tested_in(reports) == guessed);
  CHECK_THAT(one_line(reports.at(0).at("findings")), !has("attack-guessed"));
  project.edit("hitcheck.json", R"("radius": 5)",
               R"("radius": 9, "method": {"type": "points", "count": 3})");
  CHECK(project.steps(".").at(0).at("results").at("attack").at("method").at("radius") == 9);
  project.edit("hitcheck.json", R"("start")", R"("strat")");
  CHECK_THAT(project.hitcheck("steps .").err,
             has("hitcheck.json:") && has("Did you mean \"start\""));
}

TEST_CASE(
    "On a folder, steps gives one table with the worst attack first, and names what it leaves "
    "out") {
  const Swordsman project;
  project.asset("AM_Fast", montage_asset({{"WeaponTrace", 0.1F, 0.5F}}, {{}}, 0.6F, 3));
  project.asset("AM_Attack2", montage_asset({{"Footstep", 0.1F}}));
  const Process process =
      project.hitcheck("steps . --fps 10 --no-images --set reach_map/cells=16 --set phases=8");
  CHECK(process.status == 0);
  CHECK(process.out.find("\nAM_Fast ") < process.out.find("\nAM_Attack "));
  CHECK_THAT(process.out, has("\nAM_Attack ") && has("what to change first, at 10 fps"));
  CHECK_THAT(process.err, has("no notify there is known to be a hit: AM_Attack2"));
}

TEST_CASE("A physics asset is hit on its bodies, and not between them") {
  const Swordsman project;
  project.asset("PA", physics_asset());
  // Facing +X, the sphere spans -10 to 10 and the box 40 to 60.
  const auto touched_at = [&](const std::string& x) {
    return project.run(
        R"({"version": 2, "kind": "melee", "hitbox": {"DetectionType": "Sphere", "Radius": 1},
      "swing": {"keys": [{"time": 0, "start": [)" +
        x + R"(, -99, 0]}, {"time": 1, "start": [)" + x + R"(, 99, 0]}]},
      "targets": [{"name": "t", "shape": {"type": "physics_asset", "file": "Content/PA.uasset"}}]})");
  };
  CHECK_THAT(touched_at("0").number("/targets/t/first_contact"), near(88.0 / 198, 1e-5));
  CHECK(touched_at("25").text("/targets/t/touched") == "false");
  CHECK_THAT(touched_at("59").number("/targets/t/first_contact"), near(88.0 / 198, 1e-5));
}

TEST_CASE("A fight takes a montage's length, rate and hits from its asset") {
  const Swordsman project;
  const auto hit_times = [&](const std::vector<WrittenNotify>& notifies) {
    project.asset("AM_Attack", montage_asset(notifies, {{}}, 0.6F, 2));
    const Arena arena{
        {attack_of("MeleeAttack", 10)},
        {"montages/1=null", R"(montages/1={"asset": {"radius": 1, "file": )" +
                                one_line(Json(to_utf8(project.path("Content/AM_Attack.uasset")))) +
                                "}}"}};
    return times_of(arena.log(), "hit");
  };
  // The blade reaches a capsule of radius 30, 100 cm ahead, at a yaw of -asin(0.31): 0.24 s in.
  const std::vector<double> times = hit_times({{"WeaponTrace", 0.1F, 0.5F}});
  REQUIRE(times.size() == 1);
  CHECK_THAT(times.front(), near(0.125, 0.0051));
  CHECK(hit_times({{"AttackHitCheck", 0.305F}}).size() == 1);
  CHECK(hit_times({{"AttackHitCheck", 0.105F}}).empty());
}

TEST_CASE("The MeleeTrace example needs no flag", "[slow]") {
  const auto example = shared_path("real/unreal-animation/melee-trace-example");
  if (!example) return;
  const Process process =
      Workspace().hitcheck("steps --format json --no-images", {to_utf8(*example)});
  const Json reports = Json::parse(process.out).at("reports");
  CHECK(hits_in(reports) == "AnimNotifyState_MeleeTrace 21-45;");
  CHECK(tested_in(reports) == "Socket_Base to Socket_Point: a sphere of radius 10");
  CHECK(reports.at(0).at("results").at("attack").at("method").at("count") == 7);
  CHECK_THAT(process.out, !has("attack-guessed"));
}

}  // namespace hitcheck::test
