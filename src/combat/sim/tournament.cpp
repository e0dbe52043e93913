#include "combat/sim/tournament.h"

#include <numeric>

namespace hitcheck::combat {

FightSetup duel_of(const FightSetup& all, std::size_t first, std::size_t second, double distance) {
  FightSetup duel = all;
  duel.teams = {all.teams[first], all.teams[second]};
  duel.fighters.clear();
  duel.findings.clear();
  std::vector<std::optional<std::size_t>> places(all.fighters.size());
  std::array<std::size_t, 2> leaders{};
  for (std::size_t side = 0; side < 2; ++side) {
    const double ahead = side == 0 ? 1 : -1;
    leaders[side] = duel.fighters.size();
    const Vec2 origin =
        std::ranges::find(all.fighters, side == 0 ? first : second, &Combatant::team)
            ->location.xy();
    for (std::size_t i = 0; i < all.fighters.size(); ++i) {
      if (all.fighters[i].team != (side == 0 ? first : second)) continue;
      places[i] = duel.fighters.size();
      Combatant& self = duel.fighters.emplace_back(all.fighters[i]);
      self.team = side;
      self.location =
          at_height((self.location.xy() - origin - Vec2{distance / 2, 0}) * ahead, self.location.z);
      self.yaw = side == 0 ? 0 : 180;
    }
  }
  for (Combatant& self : duel.fighters) {
    for (Order& order : self.script)
      order.target = places[order.target].value_or(leaders[1 - self.team]);
  }
  return duel;
}

Rate WinMatrix::overall(std::size_t team) const {
  return {std::accumulate(wins[team].begin(), wins[team].end(), std::size_t{0}),
          fights * (wins.size() - 1)};
}

bool WinMatrix::beats(std::size_t team, std::size_t other) const {
  const std::size_t decided = wins[team][other] + wins[other][team];
  return decided > 0 && Rate(wins[team][other], decided).low > 0.5;
}

bool WinMatrix::beats_all(std::size_t team) const {
  for (std::size_t other = 0; other < wins.size(); ++other) {
    if (other != team && !beats(team, other)) return false;
  }
  return true;
}

std::optional<std::size_t> WinMatrix::always_better_than(std::size_t team) const {
  for (const std::size_t better : ranking()) {
    bool holds = beats(better, team);
    for (std::size_t other = 0; holds && other < wins.size(); ++other)
      holds = other == team || other == better ||
              rate(better, other).high + 1e-9 >= rate(team, other).mean;
    if (holds) return better;
  }
  return std::nullopt;
}

std::vector<std::size_t> WinMatrix::ranking() const {
  std::vector<std::size_t> teams(wins.size());
  std::iota(teams.begin(), teams.end(), 0);
  std::ranges::stable_sort(teams, std::greater(),
                           [&](std::size_t team) { return overall(team).mean; });
  return teams;
}

}  // namespace hitcheck::combat
