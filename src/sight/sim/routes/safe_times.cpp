#include "sight/sim/routes/safe_times.h"

#include <bit>

#include "core/parallel.h"

namespace hitcheck::sight {
namespace {

constexpr int block_steps = 64;

/// Nothing for a step outside the block.
std::uint64_t step_bit(int step) {
  return step >= 0 && step < block_steps ? std::uint64_t{1} << static_cast<unsigned>(step) : 0;
}

}  // namespace

SafeTimes::SafeTimes(const SightInput& input, const Floor& floor, std::optional<double> height,
                     int jobs)
    : input_(input), floor_(floor), height_(height), jobs_(jobs) {
  sights_.reserve(3);
  sights_.emplace_back(input.level.world, floor, height, std::span<const Viewpoint>(), jobs);
  add_still_views();
}

std::vector<SpanId> SafeTimes::seen_from(const Viewpoint& view) const {
  std::vector<SpanId> all;
  sights_.front().find(view, all);
  std::vector<SpanId> lower;
  for (const FloorSight& sight : std::span(sights_).subspan(1)) {
    sight.find(view, lower);
    all.insert(all.end(), lower.begin(), lower.end());
  }
  return all;
}

void SafeTimes::add_still_views() {
  always_.assign(floor_.spans.size(), false);
  for (const Observer& observer : input_.observers) {
    for (const SpanId span : observer.moves() ? std::vector<SpanId>() : seen_from(observer))
      always_[span] = true;
  }
}

void SafeTimes::set_reach(double reach) {
  reach_ = reach;
  around_.assign(floor_.spans.size(), {});
  near_.clear();
  for (Block& known : blocks_) known.is_known.assign(known.is_known.size(), false);
}

void SafeTimes::look_lower() {
  if (!height_ || sights_.size() > 1) return;
  for (const double share : {0.6, 0.25})
    sights_.emplace_back(input_.level.world, floor_, *height_ * share, std::span<const Viewpoint>(),
                         jobs_);
  blocks_.clear();
  add_still_views();
}

void SafeTimes::add_sighting(std::size_t observer, double time, SpanId span) {
  const Observer& seer = input_.observers[observer];
  if (!seer.moves()) {
    always_[span] = true;
    return set_reach(reach_);
  }
  const int step = step_at(time);
  Block& own = block(static_cast<std::size_t>(step / block_steps));
  own.seen[span] |= step_bit(step % block_steps);
  for (const Way way : seer.ways_at(time)) {
    for (const SpanId seen : seen_from(seer.at(time, way)))
      own.seen[seen] |= step_bit(step % block_steps);
  }
  own.is_known.assign(own.is_known.size(), false);
}

std::span<const SpanId> SafeTimes::spans_around(SpanId span) {
  auto& [begin, end] = around_[span];
  if (begin == end) {
    begin = near_.size();
    add_spans_around(span);
    end = near_.size();
  }
  return std::span(near_).subspan(begin, end - begin);
}

void SafeTimes::add_spans_around(SpanId span) {
  const double reach = reach_ / floor_.grid.cell;
  const std::size_t first = near_.size();
  near_.push_back(span);
  offsets_.assign(1, {});
  for (std::size_t i = 0; i < offsets_.size(); ++i) {
    for (std::size_t side = 0; side < 4; ++side) {
      const SpanId next = floor_.spans[near_[first + i]].next[side];
      const Vec2 offset = offsets_[i] + cell_sides[side];
      // Only outward, so that a span can have been found only a few places back.
      if (next == no_span || dot(offsets_[i], cell_sides[side]) < 0 ||
          dot(offset, offset) > reach * reach ||
          std::find(near_.begin() + static_cast<std::ptrdiff_t>(first + i), near_.end(), next) !=
              near_.end())
        continue;
      near_.push_back(next);
      offsets_.push_back(offset);
    }
  }
}

std::vector<Viewpoint> SafeTimes::views_in_step(const Observer& observer, int step,
                                                double time_step) {
  constexpr int most_views = 16;
  const double from = step * time_step;
  // A cone that turns by half its width or more is also looked at on the way.
  const double turn =
      std::abs(normalize_axis(observer.at(from + time_step).yaw - observer.at(from).yaw));
  const int count = std::min(1 + static_cast<int>(2 * turn / observer.far_angle), most_views);
  std::vector<Viewpoint> views;
  for (int i = 0; i < count; ++i) {
    const double time = from + time_step * i / count;
    for (const Way way : observer.ways_at(time)) views.push_back(observer.at(time, way));
  }
  return views;
}

SafeTimes::Block& SafeTimes::block(std::size_t index) {
  if (index >= blocks_.size()) blocks_.resize(index + 1);
  Block& own = blocks_[index];
  if (!own.seen.empty()) return own;
  own.seen.resize(floor_.spans.size());
  own.body.resize(own.seen.size());
  own.is_known.resize(own.seen.size());
  for (const Observer& observer : input_.observers) {
    Rect eyes;
    for (int step = 0; observer.moves() && step <= block_steps; ++step)
      eyes.add(observer.at(time_of(static_cast<int>(index) * block_steps + step)).eye.xy());
    own.waiting.push_back(eyes.empty() ? eyes : eyes.grown(observer.range() + 100));
  }
  return own;
}

// What is seen at the start of a step counts for the step before too.
void SafeTimes::add_views(Block& block, std::size_t index, const Observer& observer) {
  std::vector<std::pair<Viewpoint, std::uint64_t>> views;
  for (int step = 0; step <= block_steps; ++step) {
    for (const Viewpoint& view :
         views_in_step(observer, static_cast<int>(index) * block_steps + step, input_.time_step)) {
      if (views.empty() || views.back().first.eye != view.eye || views.back().first.yaw != view.yaw)
        views.emplace_back(view, 0);
      views.back().second |= step_bit(step) | step_bit(step - 1);
    }
  }
  std::vector<std::vector<SpanId>> seen(views.size());
  parallel_for(views.size(), jobs_, [&](std::size_t i) { seen[i] = seen_from(views[i].first); });
  for (std::size_t i = 0; i < views.size(); ++i) {
    for (const SpanId span : seen[i]) block.seen[span] |= views[i].second;
  }
}

std::uint64_t SafeTimes::body_word(SpanId span, std::size_t index) {
  Block& own = block(index);
  if (own.is_known[span]) return own.body[span];
  const Vec2 place = floor_.point(span).xy();
  for (std::size_t i = 0; i < own.waiting.size(); ++i) {
    if (own.waiting[i].empty() || !own.waiting[i].overlaps(Rect{place, place}.grown(reach_)))
      continue;
    own.waiting[i] = {};
    add_views(own, index, input_.observers[i]);
  }
  std::uint64_t word = 0;
  for (const SpanId near : spans_around(span))
    word |= always_[near] ? ~std::uint64_t{0} : own.seen[near];
  own.is_known[span] = true;
  return own.body[span] = word;
}

int SafeTimes::first(SpanId span, int from, int until, std::uint64_t flip) {
  for (int step = from; step < until; step += block_steps - step % block_steps) {
    const std::uint64_t word =
        (body_word(span, static_cast<std::size_t>(step / block_steps)) ^ flip) >>
        static_cast<unsigned>(step % block_steps);
    if (word != 0) return std::min(step + std::countr_zero(word), until);
  }
  return until;
}

}  // namespace hitcheck::sight
