// Sight lines, and the cover that there is from them.
#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"
#include "geometry/point_text.h"
#include "sight/report/answers/answers.h"

namespace hitcheck::sight {
namespace {

constexpr Rule long_lane{"lane-beyond-range", Severity::warning};
constexpr Style lane_line{.line = colours::vermilion, .width = 2.5};

Json line_json(const SightLine& line) {
  return Json::object(
      {{"length", line.distance()}, {"from", to_json(line.from)}, {"to", to_json(line.to)}});
}

void add_distance_bands(FloorScale& scale, double step, int bands, const std::string& first) {
  for (int band = 1; band < bands; ++band)
    scale.add_band((band == 1 ? first + " up to " : "") + length_text(band * step),
                   scale_colour(0.75 * (band - 1) / (bands - 1)), band * step);
  scale.add_band("More", scale_colour(0.75), infinity);
}

}  // namespace

FloorScale AnswerReport::lines(const LineQuestion& question, const LongLines& found) const {
  constexpr std::size_t most_drawn = 15;
  const double range = question.range.value_or(infinity);
  const std::span<const SightLine> longest =
      std::span(found.lines).first(std::min(question.count, found.lines.size()));
  const std::span<const SightLine> lanes(
      found.lines.begin(), std::ranges::find_if(found.lines, [&](const SightLine& line) {
        return line.distance() <= range;
      }));
  const double most = longest.empty() ? 0 : longest.front().distance();
  const double beyond = floor.area(static_cast<std::size_t>(
      std::ranges::count_if(found.farthest, [&](float distance) { return distance > range; })));
  add_member(output.results, "sight_lines",
             Json::object({{"longest", most},
                           {"lines", json_array(longest, line_json)},
                           {"lanes", json_array(lanes, line_json)},
                           {"lane_count", question.range ? Json(lanes.size()) : Json()},
                           {"area_beyond_range", question.range ? Json(beyond) : Json()},
                           {"eyes", found.eyes}}));
  FloorScale scale{.file_stem = "sight-lines",
                   .title = "the longest sight lines",
                   .value = [&found](SpanId span) { return found.farthest[span]; },
                   .shows_observers = false};
  const double step = question.range ? range / 2 : round_step(std::max(most, 100.0) / 7);
  add_distance_bands(scale, step, std::clamp(static_cast<int>(std::ceil(most / step)), 2, 8),
                     "Seen from");
  scale.answer = fmt::format("The longest sight line found is {}.", length_text(most));
  if (question.range)
    scale.answer += fmt::format(" {} longer than {}, and {} of floor is seen from beyond that.",
                                counted(lanes.size(), "lane is", "lanes are"), length_text(range),
                                area_text(beyond));
  scale.advice = {
      "To shorten a line, put something higher than the eye near its middle. Each runs between two "
      "standing players:"};
  for (const SightLine& line :
       std::span(found.lines).first(std::min(std::max(longest.size(), lanes.size()), most_drawn))) {
    const std::size_t number = scale.marks.size() + 1;
    scale.marks.push_back({{over_feet(line.from), over_feet(line.to)},
                           lane_line,
                           fmt::format("{}: {}", number, length_text(line.distance()))});
    scale.advice.push_back(fmt::format("{}.  {}, from {} to {}", number,
                                       length_text(line.distance()), editor_location(line.from),
                                       editor_location(line.to)));
  }
  scale.mark_legend = {{"Sight line", Swatch::line, lane_line}};
  if (!lanes.empty())
    output.findings.push_back(
        make_finding(long_lane, question.place,
                     fmt::format("{} longer than {}; the longest is {}, from {} to {}",
                                 counted(lanes.size(), "lane is", "lanes are"), length_text(range),
                                 length_text(most), point_text(lanes.front().from),
                                 point_text(lanes.front().to)),
                     "Break it with something higher than the eye, near " +
                         point_text(mix(lanes.front().from, lanes.front().to, 0.5).xy()) + "."));
  return scale;
}

FloorScale AnswerReport::cover(const CoverQuestion& question, std::span<const double> distances,
                               bool is_crouched) const {
  const std::string stance = is_crouched ? "crouched" : "standing";
  double sum = 0;
  std::size_t covered = 0;
  std::size_t open = 0;
  SpanId worst = no_span;
  for (SpanId span = 0; span < distances.size(); ++span) {
    open += distances[span] > question.within ? 1U : 0U;
    if (distances[span] == infinity) continue;
    sum += distances[span];
    ++covered;
    if (worst == no_span || distances[span] > distances[worst]) worst = span;
  }
  const double open_share = static_cast<double>(open) / static_cast<double>(distances.size());
  output.results["cover"][stance] =
      Json::object({{"mean", covered == 0 ? Json() : Json(sum / static_cast<double>(covered))},
                    {"max", covered == 0 ? Json() : Json(distances[worst])},
                    {"farthest_at", covered == 0 ? Json() : to_json(floor.point(worst))},
                    {"open_area", floor.area(open)},
                    {"open_fraction", open_share},
                    {"area_without_cover", floor.area(distances.size() - covered)}});
  FloorScale scale{.file_stem = "cover-" + stance,
                   .title = fmt::format("how far a {} player is from cover", stance),
                   .value = [distances](SpanId span) { return distances[span]; },
                   .shows_observers = false};
  add_distance_bands(scale, question.within / 2, 6, "A walk of");
  scale.answer = fmt::format("For a {} player, {} of the floor is more than {} from cover.", stance,
                             percent(open_share), length_text(question.within));
  scale.advice = {
      "Dark floor is far from anything to hide behind. If it is not meant to be dangerous, add "
      "cover there."};
  if (covered > 0) {
    scale.marks.push_back({{over_feet(floor.point(worst))},
                           {.fill = colours::vermilion, .line = colours::paper},
                           length_text(distances[worst]) + " from cover"});
    scale.advice.push_back("The farthest spot is " + editor_location(floor.point(worst)) + ".");
  }
  return scale;
}

}  // namespace hitcheck::sight
