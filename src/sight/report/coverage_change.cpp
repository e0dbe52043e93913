#include "sight/report/coverage_change.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "nav/agent.h"
#include "sight/report/floor_scales.h"
#include "sight/report/storey_plan.h"

namespace hitcheck::sight {
namespace {

enum SpotChange : std::uint8_t {
  stays_hidden,
  stays_seen,
  became_hidden,
  became_seen,
  floor_added,
  floor_removed
};

struct ChangeWords {
  std::string_view key;
  std::array<std::string_view, 2> words;  // With observers, and for exposure.
  Colour colour;
};

constexpr auto change_words = std::to_array<ChangeWords>({
    {"", {"stays hidden", "stays hidden"}, {0xF3EFE6}},
    {"", {"stays seen", "is about as exposed"}, colours::light_grey},
    {"became_hidden", {"became hidden", "became less exposed"}, colours::vermilion},
    {"became_seen", {"became seen", "became more exposed"}, colours::blue},
    {"floor_added", {"is new floor", "is new floor"}, colours::purple},
    {"floor_removed", {"is no longer floor", "is no longer floor"}, colours::ink},
});

struct SavedSpot {
  Vec3 point;
  double value = 0;
};

std::vector<SavedSpot> spots_in(std::string_view csv) {
  std::vector<SavedSpot> spots;
  for (const std::string_view line : split(csv, '\n')) {
    const std::vector<std::string_view> cells = split(trim(line), ',');
    const auto number = [&](std::size_t i) { return parse_number(cells[i]).value_or(0); };
    if (cells.size() >= 4 && parse_number(cells[0]))
      spots.push_back({{number(0), number(1), number(2)}, number(3)});
  }
  return spots;
}

/// Puts the spots in the order of its spans.
Floor floor_of(std::vector<SavedSpot>& spots, const Grid& grid) {
  const auto place = [&](const SavedSpot& spot) {
    return std::pair(grid.cell_at(spot.point.xy()).value_or(0), spot.point.z);
  };
  if (!std::ranges::is_sorted(spots, {}, place)) std::ranges::stable_sort(spots, {}, place);
  Floor floor{grid};
  floor.spans.reserve(spots.size());
  for (const SavedSpot& spot : spots)
    floor.spans.push_back({spot.point.z, static_cast<std::uint32_t>(place(spot).first)});
  floor.index_cells();
  return floor;
}

/// Exposure is estimated from a sample, so it must move by a quarter, and by a twentieth of the
/// most.
SpotChange exposure_change(double before, double after, double most) {
  if (std::abs(after - before) <= std::max(0.25 * std::max(before, after), 0.05 * most))
    return stays_seen;
  return after > before ? became_seen : became_hidden;
}

SpotChange sight_change(bool before, bool after) {
  if (before == after) return after ? stays_seen : stays_hidden;
  return after ? became_seen : became_hidden;
}

/// The spots of both runs, each with its change as its value.
std::vector<SavedSpot> compared(std::vector<SavedSpot> before, std::vector<SavedSpot> after,
                                const Grid& grid, bool is_exposure) {
  const Floor earlier = floor_of(before, grid);
  const double most = before.empty() ? 0 : std::ranges::max(before, {}, &SavedSpot::value).value;
  const auto change = [&](double was, double is) {
    return is_exposure ? exposure_change(was, is, most) : sight_change(was > 0, is > 0);
  };
  std::vector<bool> is_kept(before.size());
  for (SavedSpot& spot : after) {
    const SpanId twin = earlier.nearest(grid.cell_at(spot.point.xy()).value_or(0), spot.point.z,
                                        default_step_height);
    spot.value = twin == no_span ? floor_added : change(before[twin].value, spot.value);
    if (twin != no_span) is_kept[twin] = true;
  }
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (!is_kept[i]) after.push_back({before[i].point, floor_removed});
  }
  return after;
}

std::string change_picture(const Floor& floor, std::span<const SavedSpot> spots, const Rect& area,
                           Captions captions) {
  constexpr std::size_t most_listed = 6;
  std::vector<bool> is_changed(spots.size());
  for (std::size_t i = 0; i < spots.size(); ++i)
    is_changed[i] =
        spots[i].value == double{became_hidden} || spots[i].value == double{became_seen};
  const std::vector<FloorPiece> pieces =
      largest_parts(floor, connected_parts(floor, is_changed), most_listed);
  if (!pieces.empty())
    captions.advice.emplace_back(
        "Check that these changes are meant. The largest, with locations to paste into the "
        "editor:");
  for (std::size_t i = 0; i < pieces.size(); ++i)
    captions.advice.push_back(fmt::format("{}.  {} at {}", i + 1, area_text(pieces[i].area),
                                          editor_location(pieces[i].middle)));
  const std::vector<Storey> storeys = storeys_of(floor);
  const std::size_t columns = std::min<std::size_t>(storeys.size(), 2);
  const std::size_t rows = (storeys.size() + columns - 1) / columns;
  const Vec2 panel = Map::frame_size(area, columns == 1 ? 1100 : 800, {320, 1000});
  Figure figure(captions,
                {panel.x * static_cast<double>(columns), panel.y * static_cast<double>(rows)});
  for (std::size_t i = 0; i < storeys.size(); ++i) {
    Map map(figure.canvas(), figure.panel(i, panel), area, storey_name(storeys, i));
    map.shade(floor.grid, [&](std::size_t cell) {
      const SpanId span = floor.below(cell, storeys[i].z.high + 1e-6);
      return span != no_span && storeys[i].holds(floor.spans[span].z)
                 ? change_words[static_cast<std::size_t>(spots[span].value)].colour
                 : colours::none;
    });
    for (std::size_t rank = 0; rank < pieces.size(); ++rank) {
      if (storeys[i].holds(pieces[rank].middle.z))
        map.badge(pieces[rank].middle.xy(), std::to_string(rank + 1));
    }
    map.finish();
  }
  return figure.canvas().png();
}

}  // namespace

std::optional<CoverageChange> coverage_change(const std::string& name, SavedCoverage before,
                                              SavedCoverage after) {
  if (before.csv == after.csv) return std::nullopt;
  const bool is_exposure = after.csv.starts_with("x,y,z,exposure");
  std::vector<SavedSpot> earlier = spots_in(before.csv);
  std::vector<SavedSpot> later = spots_in(after.csv);
  Rect area;
  for (const auto* spots : {&earlier, &later}) {
    for (const SavedSpot& spot : *spots) area.add(spot.point.xy());
  }
  if (area.empty() || after.cell <= 0 || before.cell != after.cell ||
      is_exposure != before.csv.starts_with("x,y,z,exposure") ||
      area.size().x * area.size().y > 64e6 * after.cell * after.cell)
    return CoverageChange{{},
                          "the floors cannot be compared. Give both runs the same area and cell, "
                          "and observers in both or in neither"};
  const Grid grid = Grid::covering(area.grown(after.cell), after.cell);
  std::vector<SavedSpot> spots = compared(std::move(earlier), std::move(later), grid, is_exposure);
  Floor floor = floor_of(spots, grid);
  for (FloorSpan& span : floor.spans)
    span.next = {floor.nearest(span.cell + 1, span.z, default_step_height),
                 floor.nearest(span.cell + grid.columns, span.z, default_step_height), no_span,
                 no_span};

  CoverageChange change{Json::object()};
  std::vector<std::string> parts;
  Captions captions{name + ": what changed"};
  for (std::size_t kind = 0; kind < change_words.size(); ++kind) {
    const auto count = static_cast<std::size_t>(
        std::ranges::count(spots, static_cast<double>(kind), &SavedSpot::value));
    const auto& [key, words, colour] = change_words[kind];
    if (count > 0)
      captions.legend.push_back(
          {"It " + std::string(words[is_exposure ? 1 : 0]), Swatch::area, {.fill = colour}});
    if (key.empty()) continue;
    add_member(change.areas, key, floor.area(count));
    if (count > 0)
      parts.push_back(
          fmt::format("{} {}", area_text(floor.area(count)), words[is_exposure ? 1 : 0]));
  }
  if (parts.empty()) return std::nullopt;
  change.sentence = listed(parts);
  captions.summary = as_sentence(change.sentence);
  change.picture = change_picture(floor, spots, area.grown(after.cell), std::move(captions));
  return change;
}

}  // namespace hitcheck::sight
