#include "load/scene/level_unit.h"

#include <fmt/core.h>

#include "core/glob.h"
#include "core/numbers.h"
#include "core/wording.h"

namespace hitcheck {
namespace {

struct UnitChoice {
  double unit = 1;
  double oddness = 0;  // Of the unit itself, and then with that of the level at that unit.
  bool is_usual_slip = false;
};

/// Whether most corners lie on multiples of 8 that are no round numbers, as in Quake's editors.
bool has_binary_grid(const Level& level) {
  const std::span<const World::Face> faces = level.world.faces();
  int lead = 0;
  for (std::size_t i = 0; i < faces.size(); i += faces.size() / 1000 + 1) {
    for (const double value :
         {faces[i].triangle[0].x, faces[i].triangle[1].y, faces[i].triangle[2].z}) {
      const auto is_multiple = [&](double of) {
        return std::abs(std::remainder(value / level.unit, of)) < 1e-3;
      };
      if (!is_multiple(40)) lead += is_multiple(8) ? 2 : -1;
    }
  }
  return lead > 0;
}

/// The likeliest first.
std::vector<UnitChoice> unit_choices(const Level& level, const LevelScale& scale, UnitSource source,
                                     const FileRef& file) {
  const double unit = level.unit;
  const auto is_exported_as = [&](std::string_view pattern) {
    return std::ranges::all_of(
        level.names, [&](const std::string& name) { return matches_glob(pattern, name); });
  };
  // Only OBJ says nothing of its unit.
  const double rare = file.extension() == ".obj" ? 4.5 : 6;
  const bool is_quake = has_binary_grid(level) || is_exported_as("entity*_brush*");
  std::vector<UnitChoice> choices{{unit, source == UnitSource::given ? -4.0 : 0},
                                  {100 * unit, 0.5, true},
                                  {unit / 100, 0.5, true}};
  // Millimetres, centimetres, Quake's 32 units to the metre, Cube's 8, and metres.
  for (const UnitChoice other : {UnitChoice{0.1, rare},
                                 {1, rare},
                                 {3.125, is_quake ? 0.5 : rare},
                                 {12.5, is_exported_as("slot*") ? -8 : rare},
                                 {100, rare}}) {
    // A file may hold its unit as a 32-bit float.
    const auto is_same = [&](const UnitChoice& own) {
      return std::abs(own.unit / other.unit - 1) < 1e-6;
    };
    if (is_same(choices.front())) choices.front().oddness += std::min(other.oddness, 0.0);
    if (std::ranges::none_of(choices, is_same)) choices.push_back(other);
  }
  for (UnitChoice& choice : choices) choice.oddness += scale.oddness(choice.unit / unit);
  std::ranges::stable_sort(choices, {}, &UnitChoice::oddness);
  return choices;
}

std::string sizes_text(const LevelScale& scale) {
  std::vector<std::string> sizes{"the level is " + length_text(scale.across) + " across"};
  for (const auto& [name, size] : {std::pair{"doors", scale.door},
                                   {"steps", scale.step},
                                   {"ceilings", scale.ceiling},
                                   {"walls", scale.wall}}) {
    if (size) sizes.push_back(fmt::format("its {} are {} high", name, length_text(*size)));
  }
  return listed(sizes);
}

}  // namespace

// A level is mostly wider than it is high, and has more floor and ceiling than walls of one
// heading.
bool lies_on_its_side(const World& world) {
  Vec3 facing;
  for (const World::Face& face : world.faces()) {
    const Vec3 area = area_normal(face.triangle);
    facing = facing + Vec3{std::abs(area.x), std::abs(area.y), std::abs(area.z)};
  }
  const Vec3 size = world.bounds().high - world.bounds().low;
  return std::min(size.x, size.z) > 1.5 * size.y && facing.y > std::max(facing.x, facing.z);
}

UnitVerdict judge_unit(const Level& level, const LevelScale& scale, UnitSource source,
                       const FileRef& file) {
  const double unit = level.unit;
  if (!(scale.across > 0)) return {unit};
  const std::vector<UnitChoice> choices = unit_choices(level, scale, source, file);
  const UnitChoice& best = choices[0];
  const double lead = choices[1].oddness - best.oddness;
  if (best.unit == unit && (lead >= 0.7 || source == UnitSource::given)) return {unit};
  const std::string sizes =
      fmt::format("at {} cm to the unit, {}", shortest(unit), sizes_text(scale));
  const std::string second =
      fmt::format("If that looks wrong, try --unit {}.", shortest(choices[1].unit));
  if (best.unit == unit)
    return {unit, make_finding(rules::doubtful_unit, file.place(),
                               sizes + ", which leaves its unit in doubt", second)};
  if (source != UnitSource::guessed)
    return {best.unit,
            make_finding(rules::doubtful_unit, file.place(), sizes,
                         fmt::format("Its unit is probably {} cm.", shortest(best.unit)))};
  const bool is_sure = best.is_usual_slip && lead >= 1.5;
  return {best.unit,
          make_finding(
              {rules::doubtful_unit.id, is_sure ? Severity::note : Severity::warning}, file.place(),
              fmt::format("{}, so its unit is taken to be {} cm", sizes, shortest(best.unit)),
              fmt::format("Confirm that with --unit {}. {}", shortest(best.unit), second))};
}

}  // namespace hitcheck
