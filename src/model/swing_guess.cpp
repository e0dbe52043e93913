#include "model/swing_guess.h"

#include "core/text.h"

namespace hitcheck {

std::optional<std::size_t> weapon_node(const Skeleton& skeleton) {
  const auto score = [&](const Node& node) {
    const std::string name = lower(node.name);
    const auto has = [&](std::initializer_list<std::string_view> words) {
      return std::ranges::any_of(
          words, [&](std::string_view word) { return name.find(word) != std::string::npos; });
    };
    if (has({"ik", "$", "thumb", "index", "middle", "ring", "pinky", "finger"}) &&
        !has({"pike", "strike"}))
      return 0;
    const int kind =
        std::max({has({"slot", "weapon", "grip"}) ? 6 : 0, has({"hand", "palm"}) ? 4 : 0,
                  has({"sword", "blade", "tip", "wrist"}) ? 2 : 0});
    const bool right =
        has({"right", "_r_", "r_hand", " r "}) || name.ends_with(".r") || name.ends_with("_r");
    return kind == 0 ? 0 : kind + static_cast<int>(right);
  };
  const auto best = std::ranges::max_element(skeleton, {}, score);
  if (best == skeleton.end() || score(*best) == 0) return std::nullopt;
  return best - skeleton.begin();
}

std::vector<Burst> fastest_bursts(const Swing& swing, std::size_t count, Interval during) {
  constexpr std::size_t samples = 400;
  const auto time_at = [&](std::size_t i) {
    return mix(during.low, during.high, static_cast<double>(i) / samples);
  };
  std::vector<double> speeds;
  for (std::size_t i = 0; during.size() > 0 && i < samples; ++i) {
    speeds.push_back(length(swing.at(time_at(i + 1)).end - swing.at(time_at(i)).end) * samples /
                     during.size());
  }
  std::vector<Burst> bursts;
  while (!speeds.empty() && bursts.size() < count) {
    const auto peak = std::ranges::max_element(speeds);
    const double top = *peak;
    if (top < 1) break;
    const auto is_slow = [&](double speed) { return speed < top / 3; };
    const auto first =
        std::find_if(std::make_reverse_iterator(peak), speeds.rend(), is_slow).base();
    const auto last = std::find_if(peak, speeds.end(), is_slow);
    const auto hundredths = [&](auto at) {
      return time_at(static_cast<std::size_t>(at - speeds.begin())) * 100;
    };
    bursts.push_back(
        {{std::round(hundredths(first)) / 100, std::round(hundredths(last)) / 100}, top});
    std::fill(first, last, 0);
  }
  std::ranges::sort(bursts, {}, [](const Burst& burst) { return burst.window.low; });
  return bursts;
}

}  // namespace hitcheck
