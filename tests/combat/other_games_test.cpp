// Each game's duel is played a second time here, from its rules alone: no ticks, no expressions.
#include "support/other_games.h"

#include "arena.h"
#include "core/statistics.h"

namespace hitcheck::test {
namespace {

using Pair = std::array<double, 2>;

/// Plays one duel to its end. It leaves the HP, and gives the time.
using PlainDuel = std::function<double(Random&, Pair&)>;

void check_against(const std::string& profile, std::vector<std::string> changes, Pair hp,
                   const PlainDuel& duel) {
  constexpr int fights = 40'000;
  Random random(7);
  Moments wins;
  Moments time;
  for (int i = 0; i < fights; ++i) {
    Pair left = hp;
    const double end = duel(random, left);
    wins.add(left[0] > 0 ? 1 : 0);
    if (left[0] > 0 || left[1] > 0) time.add(end);
  }
  changes.insert(changes.end(), {"iterations=3000", "fps=20", "duration=300"});
  const Ran ran = run_game("combat", profile, changes);
  INFO(said(ran.findings));
  REQUIRE(ran.findings.empty());
  CHECK(std::abs(wins.mean() - 0.5) < 0.4);  // Or the comparison would say little.
  CHECK_THAT(ran.number("/teams/a/win_rate/mean"),
             near(wins.mean(), ran.number("/teams/a/win_rate/ci95") + wins.ci95()));
  CHECK_THAT(ran.number("/time_to_kill/mean"),
             near(time.mean(), ran.number("/time_to_kill/ci95") + time.ci95()));
}

/// Both strike at `first`, and then once in each period.
PlainDuel trading_blows(double first, double period,
                        const std::function<double(Random&, std::size_t)>& damage) {
  return [=](Random& random, Pair& hp) {
    for (int round = 0;; ++round) {
      hp[1] -= damage(random, 0);
      hp[0] -= damage(random, 1);
      if (hp[0] <= 0 || hp[1] <= 0) return first + round * period;
    }
  };
}

}  // namespace

TEST_CASE("Roguey's duel agrees with an independent simulation") {
  check_against(roguey_profile, {"fighters/b/attributes/Weapon=club", "fighters/a/hp=24"}, {24, 20},
                trading_blows(0, 2.4, [](Random& random, std::size_t side) {
                  const double attack = 18.0 * (side == 0 ? 74 : 64);
                  const bool lands = random.uniform() < 1 - 834 / (2 * (attack + 1));
                  return lands ? 1 + static_cast<double>(random.below(side == 0 ? 2 : 3)) : 0;
                }));
}

TEST_CASE("PSZ's duel agrees with an independent simulation") {
  check_against(
      psz_profile, {"fighters/a/attributes/Evasion=90", "fighters/a/hp=700"}, {700, 900},
      trading_blows(0.5, 1, [](Random& random, std::size_t side) {
        if (random.uniform() >= (side == 0 ? 0.95 : 0.75)) return 0.0;
        return std::trunc(88.875 * (random.uniform() < 0.05 ? 1.5 : 1) * random.uniform(0.9, 1.1));
      }));
}

TEST_CASE("Aura's duel, with its burning, agrees with an independent simulation") {
  check_against(aura_profile, {"fighters/a/attributes/Vigor=15"}, {127.5, 112.5},
                [](Random& random, Pair& hp) {
                  // A burn starts with a hit, so that its ticks fall on the later hits, just before
                  // them.
                  std::array<int, 2> ticks_left{};
                  for (int round = 0;; ++round) {
                    for (std::size_t side = 0; side < 2; ++side) {
                      if (ticks_left[side] > 0) hp[side] -= 2;
                      ticks_left[side] = std::max(ticks_left[side] - 1, 0);
                      double damage =
                          13.5 * (random.uniform() < 0.09 ? 0.5 : 1) * (1 - 19.5 * 0.00333);
                      if (random.uniform() < 0.18) damage = 2 * damage + 10;
                      hp[side] -= damage;
                      if (random.uniform() < 0.18) ticks_left[side] = 3;
                    }
                    if (hp[0] <= 0 || hp[1] <= 0) return 0.5 + round;
                  }
                });
}

TEST_CASE("The souls-like's duel, with poise and stagger, agrees with an independent simulation") {
  const std::vector<std::string> changes{"profile/defaults/Spread=0.6",
                                         "fighters/b/attributes/Poise=250", "fighters/a/hp=400"};
  check_against(souls_profile, changes, {400, 500}, [](Random& random, Pair& hp) {
    Pair next{0.5, 0.5};
    double poise = 250;
    for (;;) {
      const double now = std::min(next[0], next[1]);
      const std::array strikes{next[0] == now, next[1] == now};
      for (std::size_t side = 0; side < 2; ++side) {
        if (!strikes[side]) continue;
        hp[1 - side] -= 45 * random.uniform(0.4, 1.6);
        next[side] += 1;
      }
      if (strikes[0]) poise -= 90;
      if (poise <= 0) {
        poise = 250;
        next[1] = now + 0.75 + 0.5;
      }
      if (hp[0] <= 0 || hp[1] <= 0) return now;
    }
  });
}

}  // namespace hitcheck::test
