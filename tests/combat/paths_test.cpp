#include "arena.h"
#include "support/blockout.h"

namespace hitcheck::test {

TEST_CASE("A fighter finds its way round a wall, and not through a crack") {
  const auto first_cast = [](double door, bool paths) {
    const Arena arena{
        {R"("SkillClass": "Bolt", "CastRange": 100, "AttackData": [{"HealthDamageAmountMin": 1, "HealthDamageAmountMax": 1}])"},
        {"duration=6", paths ? "paths=true" : "paths=false", "fighters/a/casts=null",
         "fighters/a/location=[100, 60, 96]", "fighters/a/speed=200",
         "fighters/b/location=[900, 60, 96]",
         R"(level={"actors": [)" + strip() + wall_with_gap(door) + "]}"}};
    const std::vector<double> casts = times_of(arena.log(), "cast");
    return casts.empty() ? infinity : casts.front();
  };
  // It shoots once it sees its enemy through the door, which is after 320 to 360 cm of the way
  // there.
  CHECK_THAT(first_cast(120, true), near(1.7, 0.1));
  CHECK(first_cast(120, false) == infinity);
  CHECK(first_cast(40, true) == infinity);
}

}  // namespace hitcheck::test
