// In which time steps a body on each span of a floor is seen. An observer's views are worked out
// 64 steps at a time, and only once a span that it could see is asked about.
#pragma once

#include "sight/sim/floor_sight.h"

namespace hitcheck::sight {

class SafeTimes {
 public:
  /// At first only the points at the body's `height` are looked at.
  SafeTimes(const SightInput& input, const Floor& floor, std::optional<double> height, int jobs);

  /// A body counts as seen if a point within this of its span is.
  void set_reach(double reach);
  /// From now on, points at its waist and its knees are looked at too.
  void look_lower();
  /// Takes in a sighting that the steps missed, with all else that the observer saw just then.
  void add_sighting(std::size_t observer, double time, SpanId span);

  [[nodiscard]] int step_at(double time) const {
    return static_cast<int>(time / input_.time_step + 1e-9);
  }
  [[nodiscard]] double time_of(int step) const { return step * input_.time_step; }

  /// The first step from `from` on in which it is seen, or is not; `until` if none before that is.
  int first_seen(SpanId span, int from, int until) { return first(span, from, until, 0); }
  int first_unseen(SpanId span, int from, int until) {
    return first(span, from, until, ~std::uint64_t{0});
  }

  /// The spans within the reach, along the floor. They last until the next call.
  std::span<const SpanId> spans_around(SpanId span);
  /// The views that stand for an observer in one step, but for that at its end.
  static std::vector<Viewpoint> views_in_step(const Observer& observer, int step, double time_step);

 private:
  struct Block {
    std::vector<std::uint64_t> seen;  // By span, a bit for each step: its own points.
    std::vector<std::uint64_t> body;  // The same for a body on it, where `is_known`.
    std::vector<bool> is_known;
    std::vector<Rect> waiting;  // By observer: what it may see, until that is worked out.
  };

  int first(SpanId span, int from, int until, std::uint64_t flip);
  Block& block(std::size_t index);
  std::uint64_t body_word(SpanId span, std::size_t index);
  void add_views(Block& block, std::size_t index, const Observer& observer);
  [[nodiscard]] std::vector<SpanId> seen_from(const Viewpoint& view) const;
  void add_still_views();
  void add_spans_around(SpanId span);

  const SightInput& input_;
  const Floor& floor_;
  std::optional<double> height_;
  int jobs_;
  double reach_ = 0;
  std::vector<FloorSight> sights_;
  std::vector<bool> always_;  // By span: a still observer sees it.
  std::vector<Block> blocks_;
  std::vector<std::pair<std::size_t, std::size_t>> around_;  // By span, its part of `near_`.
  std::vector<SpanId> near_;
  std::vector<Vec2> offsets_;  // In cells, of the spans that were added last.
};

}  // namespace hitcheck::sight
