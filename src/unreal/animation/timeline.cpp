#include "unreal/animation/timeline.h"

#include "unreal/asset_file.h"

namespace hitcheck {
namespace {

class Unroller {
 public:
  Unroller(const Loader& loader, Timeline& timeline) : loader_(loader), timeline_(timeline) {}

  /// `outer` plays the animation that has the slot. Only the slot that `poses` adds laps.
  void add_slot(const SlotTrack& slot, const Lap& outer, bool poses, int depth) {
    for (const AnimationSegment& segment : slot.segments) {
      if (segment.animation.empty()) continue;
      Lap inner{.path = segment.animation};
      inner.fault = fault_of({}, [&] {
        if (const auto file = asset_named(loader_, timeline_.asset->file, segment.animation))
          inner.animation = load_animation_asset(loader_, *file);
      });
      double rate = segment.play_rate * (inner.animation ? inner.animation->rate_scale : 1);
      if (std::abs(rate) < 1e-8) rate = 1;
      const double length = (segment.animation_end - segment.animation_start) / std::abs(rate);
      for (int lap = 0; lap < segment.loops && length > 0; ++lap) {
        spend();
        const double start = segment.start + lap * length;
        const auto [low, high] =
            std::minmax({outer.position_of(start), outer.position_of(start + length)});
        inner.positions = {std::max(low, outer.positions.low),
                           std::min(high, outer.positions.high)};
        inner.first_time = (rate < 0 ? segment.animation_end : segment.animation_start) +
                           (outer.time_at(inner.positions.low) - start) * rate;
        inner.rate = rate * outer.rate;
        if (inner.positions.size() > 0) add_lap(inner, poses, depth);
      }
    }
  }

 private:
  void spend() {
    constexpr int most = 20'000;
    if (++spent_ > most)
      throw damaged_asset(timeline_.asset->file,
                          "its segments unroll into more than 20,000 laps and notifies");
  }

  void add_lap(const Lap& lap, bool poses, int depth) {
    constexpr int deepest = 8;
    if (depth > deepest) throw damaged_asset(timeline_.asset->file, "its composites form a circle");
    if (poses && (!lap.animation || lap.animation->is_sequence())) timeline_.laps.push_back(lap);
    if (!lap.animation) return;
    for (const NotifyEvent& event : lap.animation->notifies) add_notify(event, lap);
    for (const SlotTrack& slot : lap.animation->slots) add_slot(slot, lap, poses, depth + 1);
  }

  /// Cut to the part that is played.
  void add_notify(NotifyEvent event, const Lap& lap) {
    constexpr double slack = 1e-6;
    spend();
    const auto [low, high] = std::minmax(
        {lap.position_of(event.start), lap.position_of(event.end.value_or(event.start))});
    if (high < lap.positions.low - slack || low > lap.positions.high + slack) return;
    event.start = std::max(low, lap.positions.low);
    if (event.end) event.end = std::max(std::min(high, lap.positions.high), event.start);
    event.from = lap.path;
    // Two slots often play one sequence.
    const auto is_same = [&](const NotifyEvent& other) {
      return other.start == event.start && other.from == event.from && other.name == event.name;
    };
    if (timeline_.asset->slots.size() < 2 || std::ranges::none_of(timeline_.notifies, is_same))
      timeline_.notifies.push_back(std::move(event));
  }

  const Loader& loader_;
  Timeline& timeline_;
  int spent_ = 0;
};

}  // namespace

const MontageSection* Timeline::section_at(double position) const {
  const auto next = std::ranges::upper_bound(asset->sections, position, {}, &MontageSection::start);
  return next == asset->sections.begin() ? nullptr : &*std::prev(next);
}

TimelinePtr load_timeline(const Loader& loader, const FileRef& file) {
  return loader.once<Timeline>(file, "timeline", [&] {
    Timeline timeline{load_animation_asset(loader, file)};
    const AnimationAsset& asset = *timeline.asset;
    timeline.notifies = asset.notifies;
    const Lap whole{{0, asset.length}, 0, 1, file.stem(), timeline.asset};
    if (asset.is_sequence()) timeline.laps.push_back(whole);
    Unroller unroller(loader, timeline);
    for (const SlotTrack& slot : asset.slots) {
      const bool poses = timeline.laps.empty();
      if (poses) timeline.slot = slot.name;
      unroller.add_slot(slot, whole, poses, 0);
    }
    std::ranges::stable_sort(timeline.laps, {}, [](const Lap& lap) { return lap.positions.low; });
    std::ranges::stable_sort(timeline.notifies, {}, &NotifyEvent::start);
    return timeline;
  });
}

}  // namespace hitcheck
