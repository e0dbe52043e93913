#include "sight/read/read_input.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"
#include "load/scene/read_level.h"
#include "load/scene/read_placement.h"
#include "sight/read/read_floor.h"
#include "sight/read/read_observers.h"
#include "sight/read/read_route.h"

namespace hitcheck::sight {
namespace {

Region read_region(const Setting& setting, UniqueNames& names) {
  setting.allow({"name", "area", "polygon", "z"});
  Region region{names.read(setting), setting.place()};
  const Setting form = setting.one_of({"area", "polygon"});
  if (form.key() == "area") {
    region.outline = corners_of(read_area(form));
  } else {
    for (const Setting& corner : form.items(3))
      region.outline.push_back({corner.numbers(2, "[x, y]")[0], corner.numbers(2, "[x, y]")[1]});
  }
  if (const auto z = setting.find("z")) region.z = read_heights(*z);
  return region;
}

std::optional<double> optional_height(const Setting& owner, std::string_view key) {
  const auto height = owner.find(key);
  return height ? std::optional(height->number(not_negative)) : std::nullopt;
}

void read_players(const Setting& scenario, SightInput& input) {
  UniqueNames names;
  for (const Setting& item : scenario.items_of("players")) {
    item.allow({"name", "route", "target_height"});
    const auto height = optional_height(item, "target_height");
    input.players.push_back({names.read(item),
                             read_route(item.at("route"), 0, input.level.world, "once"),
                             height ? height : input.target_height});
  }
}

void read_times(const Setting& scenario, SightInput& input) {
  constexpr double most_times = 1e6;
  double longest = 0;
  for (const Observer& observer : input.observers)
    longest = std::max({longest, observer.route.duration(), observer.sweep.duration()});
  for (const Player& player : input.players) longest = std::max(longest, player.route.duration());
  input.time_step = scenario.number_or("time_step", input.time_step, positive);
  const double count = std::max(
      std::ceil(scenario.number_or("duration", longest, positive) / input.time_step - 1e-9), 1.0);
  if (count > most_times)
    scenario.fail(fmt::format("the duration has {} time steps, and the limit is {}",
                              rounded(count, 0), rounded(most_times, 0)),
                  "Give a shorter duration or a longer time_step.");
  for (int i = 0; i < count; ++i) input.times.push_back(i * input.time_step);
}

AuditPlan read_audit(const Setting& audit, const SightInput& input) {
  audit.allow({"observer", "positions", "headings", "tolerance"});
  const auto name = audit.find("observer");
  const auto with_fan = std::ranges::find_if(
      input.observers, [](const Observer& observer) { return observer.fan.has_value(); });
  const Observer* observer = with_fan == input.observers.end() ? nullptr : &*with_fan;
  if (name) observer = &name->choice(input.observers, "observer");
  if (observer == nullptr || !observer->fan)
    audit.fail("there is no fan to audit", "Give the observer far_casts.");
  return {*observer, *observer->fan, audit.integer_or("positions", 100, {.low = 1, .high = 1e5}),
          audit.integer_or("headings", 4, {.low = 1, .high = 360}),
          audit.number_or("tolerance", 10000, positive)};
}

}  // namespace

SightInput read_input(const Loader& loader, const Setting& scenario, std::uint64_t seed) {
  SightInput input{.shared_level = read_level(loader, scenario.at("level")),
                   .eye_height = scenario.number_or("eye_height", 170, positive),
                   .seed = seed,
                   .export_fans = scenario.boolean_or("export_fans", false),
                   .place = scenario.place()};
  input.observers = read_observers(scenario, input.level, input.eye_height);
  input.target_height = optional_height(scenario, "target_height");
  const auto grid = scenario.find("grid");
  for (const std::string_view key : {"regions", "audit", "exposure"}) {
    if (!grid && scenario.find(key))
      scenario.at(key).fail(quote(key) + " needs a floor", R"(Add "grid": {"cell": 25}.)");
  }
  if (!grid && input.observers.empty())
    scenario.fail("there is neither an observer nor a grid",
                  R"(Give "observers", or a "grid" for a map of how exposed each spot is.)");
  if (grid) {
    input.findings = input.level.findings;
    input.floor = read_floor(*grid, input);
    input.csv = grid->boolean_or("csv", true);
    if (grid->find("target_height")) input.target_height = optional_height(*grid, "target_height");
  }
  UniqueNames names;
  for (const Setting& item : scenario.items_of("regions"))
    input.regions.push_back(read_region(item, names));
  read_players(scenario, input);
  read_times(scenario, input);
  if (const auto audit = scenario.find("audit")) input.audit = read_audit(*audit, input);
  if (input.observers.empty()) {
    const Setting exposure = scenario.section("exposure");
    exposure.allow({"samples", "range"});
    input.exposure_samples =
        exposure.integer_or("samples", input.target_height ? 100 : 2000, {.low = 1, .high = 1e5});
    input.exposure_range = exposure.number_or("range", 3000, positive);
  }

  return input;
}

}  // namespace hitcheck::sight
