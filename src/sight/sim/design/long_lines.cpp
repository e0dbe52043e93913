// A line can be drawn out until it ends on the floor's rim, so eyes are spread along that. The
// longest that they find are then made longer by moving each end in turn.
#include "sight/sim/design/long_lines.h"

#include <mutex>

#include "sight/sim/floor_sight.h"

namespace hitcheck::sight {
namespace {

struct SpanLine {
  SpanId from = no_span;
  SpanId to = no_span;
  double distance = 0;
};

class LineFinder {
 public:
  LineFinder(const SightInput& input, const Floor& floor, int jobs)
      : input_(input),
        floor_(floor),
        eyes_(input.level.world, floor, input.eye_height, {}, jobs),
        farthest_(floor.spans.size()),
        places_(floor.spans.size()) {
    for (SpanId span = 0; span < places_.size(); ++span) places_[span] = floor.point(span);
  }

  [[nodiscard]] bool fits(SpanId span) const {
    return span != no_span && floor_.spans[span].fits_agent;
  }

  SpanLine longest_from(SpanId from) {
    const double range = length(floor_.grid.bounds().size()) + input_.level.world.bounds().high.z -
                         input_.level.world.bounds().low.z;
    std::vector<SpanId> seen;
    eyes_.find({.eye = eye_over(places_[from], input_.eye_height), .far_distance = range}, seen);
    SpanLine line{from, from};
    const std::scoped_lock lock(adding_);
    for (const SpanId span : seen) {
      const double distance = length(places_[span] - places_[from]);
      farthest_[span] = std::max(farthest_[span], static_cast<float>(distance));
      if (distance > line.distance && fits(span)) line = {from, span, distance};
    }
    farthest_[from] = std::max(farthest_[from], static_cast<float>(line.distance));
    return line;
  }

  SpanLine drawn_out(SpanLine line) {
    constexpr int most_moves = 12;
    for (int moves = 0, idle = 0; moves < most_moves && idle < 2; ++moves) {
      const SpanLine before = line;
      std::swap(line.from, line.to);
      const std::array<SpanId, 4>& next = floor_.spans[before.to].next;
      for (const SpanId end : {before.to, next[0], next[1], next[2], next[3]}) {
        if (const SpanLine other = fits(end) ? longest_from(end) : SpanLine();
            other.distance > line.distance)
          line = other;
      }
      idle = line.distance > before.distance ? 0 : idle + 1;
    }
    return line;
  }

  /// Without those whose ends both lie near a longer one.
  [[nodiscard]] std::vector<SpanLine> distinct(std::vector<SpanLine> lines,
                                               std::size_t most) const {
    std::ranges::stable_sort(lines, std::greater(), &SpanLine::distance);
    std::vector<SpanLine> kept;
    for (const SpanLine& line : lines) {
      const auto runs_along = [&](const SpanLine& longer) {
        return std::ranges::all_of(std::array{places_[line.from], places_[line.to]}, [&](Vec3 end) {
          return length(nearest_on_segment(end, places_[longer.from], places_[longer.to]) - end) <=
                 std::max(300.0, 0.12 * line.distance);
        });
      };
      if (kept.size() < most && line.distance > 0 && std::ranges::none_of(kept, runs_along))
        kept.push_back(line);
    }
    return kept;
  }

  LongLines result(std::span<const SpanLine> lines, std::size_t eyes) {
    LongLines found{{}, std::move(farthest_), eyes};
    for (const SpanLine& line : lines)
      found.lines.push_back({places_[line.from], places_[line.to]});
    return found;
  }

 private:
  const SightInput& input_;
  const Floor& floor_;
  FloorSight eyes_;
  std::mutex adding_;
  std::vector<float> farthest_;
  std::vector<Vec3> places_;
};

}  // namespace

LongLines find_long_lines(const SightInput& input, const Floor& floor, const Work& work) {
  constexpr std::size_t most_lines = 100;
  constexpr std::size_t most_drawn_out = 12;
  LineFinder finder(input, floor, work.jobs);
  std::vector<SpanId> rim;
  for (SpanId span = 0; span < floor.spans.size(); ++span) {
    if (finder.fits(span) && !std::ranges::all_of(floor.spans[span].next,
                                                  [&](SpanId next) { return finder.fits(next); }))
      rim.push_back(span);
  }
  std::vector<SpanLine> lines(
      std::min(rim.size(), std::clamp<std::size_t>(200'000'000 / floor.spans.size(), 200, 3000)));
  std::atomic<std::size_t> done = 0;
  parallel_for(lines.size(), work.jobs, [&](std::size_t i) {
    lines[i] = finder.longest_from(rim[i * rim.size() / lines.size()]);
    work.report("measuring the sight lines", ++done, lines.size());
  });
  const std::size_t eyes = lines.size();
  lines = finder.distinct(std::move(lines), most_lines);
  parallel_for(std::min(lines.size(), most_drawn_out), work.jobs,
               [&](std::size_t i) { lines[i] = finder.drawn_out(lines[i]); });
  return finder.result(finder.distinct(std::move(lines), most_lines), eyes);
}

}  // namespace hitcheck::sight
