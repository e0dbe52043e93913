#include <map>

#include <fmt/core.h>

#include "core/add_unique.h"
#include "core/numbers.h"
#include "core/wording.h"
#include "sight/report/answers/answers.h"

namespace hitcheck::sight {
namespace {

constexpr Rule spawns_in_sight{"spawns-see-each-other", Severity::warning};
constexpr Style enemy_line{.line = colours::vermilion, .width = 2.5};
constexpr Style spawn_dot{.fill = colours::orange, .line = colours::ink};

bool are_opposed(const Spawn& a, const Spawn& b) {
  return a.team.empty() || a.team != b.team;
}

/// Those of which either sees the other, the nearest first.
std::vector<std::pair<const Spawn*, const Spawn*>> pairs_in_sight(std::span<const Spawn> starts,
                                                                  const SpawnSight& sight) {
  std::vector<std::pair<const Spawn*, const Spawn*>> pairs;
  for (std::size_t a = 0; a < starts.size(); ++a) {
    for (std::size_t b = a + 1; b < starts.size(); ++b) {
      if (std::ranges::binary_search(sight.starts[a].sees, b) ||
          std::ranges::binary_search(sight.starts[b].sees, a))
        pairs.emplace_back(&starts[a], &starts[b]);
    }
  }
  std::ranges::stable_sort(
      pairs, {}, [](const auto& pair) { return length(pair.first->feet - pair.second->feet); });
  return pairs;
}

Json teams_json(std::span<const Spawn> starts, const SpawnSight& sight) {
  std::map<std::string, std::vector<std::string>> seen;
  for (std::size_t i = 0; i < starts.size(); ++i) {
    if (starts[i].team.empty()) continue;
    std::vector<std::string>& others = seen[starts[i].team];
    for (const std::size_t other : sight.starts[i].sees) {
      if (!starts[other].team.empty() && are_opposed(starts[i], starts[other]))
        add_unique(others, starts[other].team);
    }
  }
  Json teams = Json::object();
  for (const auto& [team, others] : seen)
    add_member(teams, team, Json::object({{"sees", json_array(others)}}));
  return teams;
}

FloorScale spawn_scale(const SpawnSight& sight) {
  FloorScale scale{.file_stem = "spawns",
                   .title = "which starts see each other, and from where they are seen",
                   .value = [&sight](SpanId span) { return sight.in_view[span]; },
                   .shows_observers = false};
  scale.add_band("No start is seen from here", scale_colour(0), 0);
  for (const int count : {1, 2})
    scale.add_band(counted(static_cast<std::size_t>(count), "start"),
                   scale_colour(0.2 + 0.17 * count), count);
  scale.add_band("3 or more", scale_colour(0.72), infinity);
  return scale;
}

}  // namespace

FloorScale AnswerReport::spawns(const SpawnQuestion& question, const SpawnSight& sight) const {
  const std::vector<Spawn>& starts = question.starts;
  FloorScale scale = spawn_scale(sight);
  Json pairs = Json::array();
  std::vector<std::string> enemies;
  for (const auto& [a, b] : pairs_in_sight(starts, sight)) {
    pairs.push_back(Json::object({{"a", a->name},
                                  {"b", b->name},
                                  {"distance", length(a->feet - b->feet)},
                                  {"enemies", are_opposed(*a, *b)}}));
    if (!are_opposed(*a, *b)) continue;
    enemies.push_back(fmt::format("{} with {} at {}", quote(a->name), quote(b->name),
                                  length_text(length(a->feet - b->feet))));
    scale.marks.push_back({{over_feet(a->feet), over_feet(b->feet)}, enemy_line});
  }
  Json each = Json::object();
  const auto share_of = [&](const SpawnSight::Start& start) {
    return static_cast<double>(start.seen_from) / static_cast<double>(floor.spans.size());
  };
  for (std::size_t i = 0; i < starts.size(); ++i) {
    const SpawnSight::Start& own = sight.starts[i];
    add_member(
        each, starts[i].name,
        Json::object(
            {{"team", text_or_null(starts[i].team)},
             {"at", to_json(starts[i].feet)},
             {"sees", json_array(own.sees, [&](std::size_t other) { return starts[other].name; })},
             {"seen_from_area", floor.area(own.seen_from)},
             {"seen_from_fraction", share_of(own)}}));
    scale.marks.push_back({{over_feet(starts[i].feet)},
                           spawn_dot,
                           fmt::format("{}{}: {}", starts[i].name,
                                       starts[i].team.empty() ? "" : " (" + starts[i].team + ")",
                                       percent(share_of(own)))});
  }
  add_member(output.results, "spawns",
             Json::object({{"starts", std::move(each)},
                           {"pairs", std::move(pairs)},
                           {"enemy_pair_count", enemies.size()},
                           {"teams", teams_json(starts, sight)}}));
  const auto worst = std::ranges::max_element(sight.starts, {}, &SpawnSight::Start::seen_from);
  scale.answer = fmt::format(
      "{} {}, is seen from {} of the floor.",
      starts.size() == 1
          ? "The only start,"
          : fmt::format("Of {} starts, {} in sight of each other. The most exposed,", starts.size(),
                        enemies.empty() ? "no two enemies are"
                                        : counted(enemies.size(), "pair of enemies is",
                                                  "pairs of enemies are")),
      quote(starts[static_cast<std::size_t>(worst - sight.starts.begin())].name),
      percent(share_of(*worst)));
  scale.mark_legend = {{"Start, with the share of the floor that sees it", Swatch::dot, spawn_dot},
                       {"Enemies in sight", Swatch::line, enemy_line}};
  scale.advice = {
      "Dark floor overlooks several starts, which suits spawn camping. Put cover between it and "
      "them."};
  if (!enemies.empty()) {
    output.findings.push_back(make_finding(
        spawns_in_sight, starts.front().place,
        "these starts are in sight of each other: " + listed(enemies, 5),
        "Put cover between them, or move one. If they are on one side, give them a team."));
    scale.advice.push_back(as_sentence(output.findings.back().message));
  }
  return scale;
}

}  // namespace hitcheck::sight
