#include "assets/fbx/fit_track.h"

namespace hitcheck::fbx {
namespace {

/// How far to each side of a corner a jump is looked for, and the shortest stretch, in seconds.
constexpr double instant = 1e-9;
constexpr double shortest_stretch = 1e-6;

Vec3 halfway(Vec3 a, Vec3 b) {
  return (a + b) / 2;
}
Quat halfway(Quat a, Quat b) {
  return normalized(dot(a, b) < 0 ? a - b : a + b);
}

double gap(Vec3 a, Vec3 b) {
  return length(a - b);
}
/// In radians, if it is small.
double gap(Quat a, Quat b) {
  return 2 * length(dot(a, b) < 0 ? a + b : a - b);
}

template <class Key>
class TrackFitter {
 public:
  TrackFitter(const FitInput<Key>& input, KeyBudget& budget) : input_(input), budget_(budget) {}

  Track<Key> fit() {
    Sample from = sample(input_.corners.front());
    add(from);
    for (std::size_t i = 1; i < input_.corners.size(); ++i) {
      const Sample to = sample(input_.corners[i]);
      add_between_corners(from, to);
      from = to;
    }
    if (track_.values.size() <= 2 && is_same(track_.values.front(), track_.values.back()))
      return Track<Key>::constant(track_.values.front());
    track_.times.shrink_to_fit();
    track_.values.shrink_to_fit();
    return std::move(track_);
  }

 private:
  struct Sample {
    double time = 0;
    Key value;
  };

  [[nodiscard]] Sample sample(double time) const { return {time, input_.value_at(time)}; }
  [[nodiscard]] Sample between(const Sample& a, const Sample& b) const {
    return sample((a.time + b.time) / 2);
  }
  [[nodiscard]] bool is_near(Key a, Key b) const { return gap(a, b) <= input_.tolerance; }
  /// Exporters' rounding makes a still bone shiver.
  [[nodiscard]] bool is_same(Key a, Key b) const { return gap(a, b) <= input_.tolerance / 64; }

  void add(const Sample& key) {
    budget_.spend(input_.cost);
    std::vector<Key>& values = track_.values;
    if (values.size() >= 2 && is_same(values[values.size() - 2], values.back()) &&
        is_same(values[values.size() - 2], key.value)) {
      track_.times.back() = key.time;
      values.back() = key.value;
    } else {
      track_.times.push_back(key.time);
      values.push_back(key.value);
    }
  }

  /// Adds the keys after `from`, up to `to`.
  void add_smooth(const Sample& from, const Sample& middle, const Sample& to) {
    const Sample early = between(from, middle);
    const Sample late = between(middle, to);
    const Key centre = halfway(from.value, to.value);
    if (to.time - from.time < shortest_stretch ||
        (is_near(middle.value, centre) && is_near(early.value, halfway(from.value, centre)) &&
         is_near(late.value, halfway(centre, to.value))))
      return add(to);
    add_smooth(from, early, middle);
    add_smooth(middle, late, to);
  }

  void add_between_corners(Sample from, const Sample& to) {
    if (!input_.may_jump) return add_smooth(from, between(from, to), to);
    if (to.time - from.time < 4 * instant) {
      add({to.time, from.value});
      return add(to);
    }
    if (const Sample after = sample(from.time + instant); !is_near(after.value, from.value)) {
      add({after.time, from.value});
      add(from = after);
    }
    const Sample before{to.time, input_.value_at(to.time - instant)};
    const bool jumps = !is_near(before.value, to.value);
    add_smooth(from, between(from, to), jumps ? before : to);
    if (jumps) add(to);
  }

  const FitInput<Key>& input_;
  KeyBudget& budget_;
  Track<Key> track_;
};

}  // namespace

template <class Key>
Track<Key> fit_track(FitInput<Key> input, KeyBudget& budget) {
  std::ranges::sort(input.corners);
  input.corners.erase(std::unique(input.corners.begin(), input.corners.end()), input.corners.end());
  return TrackFitter<Key>(input, budget).fit();
}

template Track<Vec3> fit_track(FitInput<Vec3> input, KeyBudget& budget);
template Track<Quat> fit_track(FitInput<Quat> input, KeyBudget& budget);

}  // namespace hitcheck::fbx
