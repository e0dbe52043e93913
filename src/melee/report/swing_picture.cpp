

#include <set>

#include <fmt/core.h>

#include "core/numbers.h"
#include "geometry/outline.h"
#include "hit/step_tracer.h"
#include "melee/report/findings.h"
#include "melee/report/pictures.h"
#include "melee/report/wording.h"
#include "plot/map.h"

namespace hitcheck::melee {
namespace {

constexpr Style path_style{.fill = {0xE4E7EC}};
constexpr Style tick_style{.line = colours::ink, .width = 2};
constexpr Style blend_style{.line = colours::blue.faded(0.7), .width = 1};
constexpr Style hit_style{.fill = colours::sky.faded(0.75), .line = colours::blue};
constexpr Style missed_style{.fill = colours::vermilion.faded(0.85), .line = colours::ink};
constexpr Style ghost_style{
    .fill = colours::purple.faded(0.85), .line = colours::ink, .dashed = true};
constexpr Style clear_style{.line = colours::quiet_ink, .width = 1.2, .dashed = true};

void add_outlines(std::vector<Polygon>& outlines, const MeleeInput& input, const Pose& pose) {
  for (const Convex& piece : volume_at(input.hit_box, pose).pieces())
    outlines.push_back(footprint(piece, drawn_outline));
}

/// The area that the true swing sweeps, as overlapping slices.
std::vector<Polygon> true_path(const MeleeInput& input) {
  constexpr int slices = 400;
  std::vector<Polygon> path;
  add_outlines(path, input, input.swing->at(input.window.low));
  const std::size_t pieces = path.size();
  for (int i = 1; i <= slices; ++i)
    add_outlines(path, input,
                 input.swing->at(mix(input.window.low, input.window.high, 1.0 * i / slices)));
  for (std::size_t i = 0; i + pieces < path.size(); ++i) {
    path[i].insert(path[i].end(), path[i + pieces].begin(), path[i + pieces].end());
    path[i] = convex_hull(std::move(path[i]));
  }
  return path;
}

/// Up to six: off, the current and recommended counts, and the lowest of the other reported ones.
std::vector<int> shown_counts(const MeleeInput& input, std::optional<int> recommended) {
  std::set<int> counts{input.current_steps, std::ranges::max(input.step_counts)};
  if (recommended) counts.insert(*recommended);
  for (const int steps : std::set(input.step_counts.begin(), input.step_counts.end())) {
    if (counts.size() < 6) counts.insert(steps);
  }
  return {counts.begin(), counts.end()};
}

class SwingPanels {
 public:
  SwingPanels(const MeleeInput& input, const MeleeResult& result, std::size_t rate,
              std::vector<int> counts)
      : input_(input),
        result_(result),
        counts_(std::move(counts)),
        path_(true_path(input)),
        batch_(input.targets),
        tracer_(batch_, input.hit_box, counts_) {
    for (const Polygon& slice : path_) extent_.add(Rect::around(slice));
    for (std::size_t target = 0; target < batch_.size(); ++target)
      extent_.add(bounds_of(shown_body(target)).footprint());
    const std::vector<Ticks> phases = every_phase(input, input.setup(rate));
    tallies_ = tally_phases(batch_, input.hit_box, phases, counts_, nullptr, 1);
    ticks_ = unluckiest(phases);
    tracer_.play(ticks_);
  }

  [[nodiscard]] const Rect& extent() const { return extent_; }

  /// The share of phases in which the game's verdict on a target is wrong.
  [[nodiscard]] double wrong_share(std::size_t target, std::size_t panel) const {
    const int misses = tallies_[panel][target].misses();
    return input_.share(touched(target) ? misses : input_.phases - misses);
  }

  [[nodiscard]] double worst_miss_rate(std::size_t panel) const {
    double worst = 0;
    for (std::size_t target = 0; target < batch_.size(); ++target)
      worst = std::max(worst, touched(target) ? wrong_share(target, panel) : 0);
    return worst;
  }

  void draw(Map& map, std::size_t panel) const {
    map.draw(path_, path_style);
    std::vector<Polygon> blended;
    std::vector<Polygon> ticked;
    const int count = poses_per_tick(counts_[panel]);
    for (std::size_t tick = 0; tick < ticks_.size(); ++tick) {
      add_outlines(ticked, input_, ticks_[tick].pose);
      for (int step = 1; tick > 0 && step < count; ++step) {
        add_outlines(blended, input_,
                     Chord(ticks_[tick - 1].pose, ticks_[tick].pose).at(1.0 * step / count));
      }
    }
    draw_walls(map, input_);
    for (std::size_t target = 0; target < batch_.size(); ++target) draw_target(map, target, panel);
    map.draw(blended, blend_style);
    map.draw(ticked, tick_style);
    if (!ticked.empty()) map.label(ticks_.front().pose.end.xy(), "first tick", colours::quiet_ink);
    map.finish();
  }

 private:
  [[nodiscard]] bool touched(std::size_t target) const {
    return result_.targets[target].first_contact.has_value();
  }
  [[nodiscard]] bool hit(std::size_t target, std::size_t panel) const {
    return (tracer_.hits(target) >> panel & 1U) != 0;
  }

  /// A moving target is shown where the swing first touches it, or else midway.
  [[nodiscard]] Body shown_body(std::size_t target) const {
    Body body = input_.targets[target].body;
    const double time = result_.targets[target].first_contact.value_or(
        mix(input_.window.low, input_.window.high, 0.5));
    body.transform.origin = body.transform.origin + input_.targets[target].motion.offset_at(time);
    return body;
  }

  /// Of the phases with the most wrong verdicts, the middle one, in which they show most clearly.
  Ticks unluckiest(std::span<const Ticks> phases) {
    std::map<std::size_t, std::vector<const Ticks*>> by_wrong;
    for (std::size_t phase = 0; phase < phases.size(); phase += 1 + phases.size() / 256) {
      tracer_.play(phases[phase]);
      std::size_t wrong = 0;
      for (std::size_t target = 0; target < batch_.size(); ++target) {
        for (std::size_t i = 0; i < counts_.size(); ++i) {
          if (hit(target, i) != touched(target))
            wrong += counts_[i] == input_.current_steps ? counts_.size() : 1;
        }
      }
      by_wrong[wrong].push_back(&phases[phase]);
    }
    const std::vector<const Ticks*>& worst = by_wrong.rbegin()->second;
    return *worst[worst.size() / 2];
  }

  void draw_target(Map& map, std::size_t target, std::size_t panel) const {
    const Actor& own = input_.targets[target];
    const Body body = shown_body(target);
    std::vector<Polygon> outlines;
    for (const Convex& piece : convex_pieces(body))
      outlines.push_back(footprint(piece, drawn_outline));
    const Style& if_hit = touched(target) ? hit_style : ghost_style;
    const Style& if_not = touched(target) ? missed_style : clear_style;
    map.draw(outlines, hit(target, panel) ? if_hit : if_not);
    Polygon trail;
    for (int i = 0; own.motion.moves() && i <= 32; ++i)
      trail.push_back((own.body.transform.origin +
                       own.motion.offset_at(mix(input_.window.low, input_.window.high, i / 32.0)))
                          .xy());
    map.stroke(trail, clear_style);

    const double wrong = wrong_share(target, panel);
    map.label(bounds_of(body).footprint(),
              wrong == 0 ? own.name
                         : fmt::format("{}: {} {}", own.name, percent(wrong),
                                       touched(target) ? "missed" : "ghost hits"),
              wrong == 0 ? colours::ink : colours::vermilion);
  }

  const MeleeInput& input_;
  const MeleeResult& result_;
  std::vector<int> counts_;
  std::vector<Polygon> path_;
  TargetBatch batch_;
  StepTracer tracer_;
  Tallies tallies_;
  Rect extent_;
  Ticks ticks_;
};

}  // namespace

void draw_walls(Map& map, const MeleeInput& input) {
  if (!input.level) return;
  for (const Wall& wall :
       input.level->world.section(input.targets.front().body.transform.origin.z, map.world())) {
    map.stroke({wall.segment.a, wall.segment.b}, {.line = colours::quiet_ink, .width = 3});
  }
}

std::string swing_picture(const MeleeInput& input, const MeleeResult& result, std::size_t rate,
                          const RunContext& context) {
  const auto recommended = result.rates[rate].recommended_steps;
  const std::vector<int> counts = shown_counts(input, recommended);
  const SwingPanels panels(input, result, rate, counts);
  std::vector<Finding> findings = general_findings(input, result);
  std::ranges::move(findings_at(input, result, rate, context.profile),
                    std::back_inserter(findings));

  const Vec2 span = panels.extent().size();
  std::size_t columns = counts.size() == 4 ? 2 : std::min<std::size_t>(counts.size(), 3);
  if (span.x > 4 * span.y) columns = 1;
  const std::size_t rows = (counts.size() + columns - 1) / columns;
  const double width = columns == 1 ? 1200 : 1620;
  const Vec2 panel =
      Map::frame_size(panels.extent(), width / static_cast<double>(columns), {230, 720});
  Figure figure({fmt::format("{}: what the game tests at {} fps", context.name,
                             shortest(input.frame_rates[rate])),
                 fmt::format("One unlucky swing of a {} hit box, from above. Where the frames fall "
                             "differs from swing to swing; "
                             "percentages are over {} evenly spaced timings.",
                             input.hit_box.type_name(), input.phases),
                 {{"True path", Swatch::area, path_style},
                  {"Tested at a tick", Swatch::line, tick_style},
                  {"Tested between ticks", Swatch::line, blend_style},
                  {"Hit", Swatch::dot, hit_style},
                  {"Missed, though touched", Swatch::dot, missed_style},
                  {"Hit, though not touched", Swatch::dot, ghost_style},
                  {"Out of reach", Swatch::dot, clear_style}},
                 advice_from(findings)},
                {width, panel.y * static_cast<double>(rows)});
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const int steps = counts[i];
    Map map(figure.canvas(), figure.panel(i, panel), panels.extent(),
            fmt::format("With {}{}{}", steps_text(steps),
                        steps == input.hit_box.steps() && !input.uses_method ? " (as now)" : "",
                        steps == recommended ? " (recommended)" : ""),
            "Worst miss rate: " + percent(panels.worst_miss_rate(i)));
    panels.draw(map, i);
  }
  return figure.canvas().png();
}

}  // namespace hitcheck::melee
