#include "combat/report/tournament_report.h"

#include <fmt/core.h>

#include "combat/report/results.h"
#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "plot/heat_table.h"

namespace hitcheck::combat {
namespace {

constexpr Rule dominant{"dominant-choice", Severity::warning};
constexpr Rule dominated{"never-worth-taking", Severity::warning};

const Place& place_of(const FightSetup& all, std::size_t team) {
  return std::ranges::find(all.fighters, team, &Combatant::team)->fighter.place;
}

Json tournament_results(const FightSetup& all, const WinMatrix& matrix) {
  const std::vector<std::size_t> ranking = matrix.ranking();
  Json teams = Json::object();
  Json never = Json::array();
  for (std::size_t team = 0; team < all.teams.size(); ++team) {
    Json against = Json::object();
    for (std::size_t other = 0; other < all.teams.size(); ++other) {
      if (other != team) add_member(against, all.teams[other], rate_json(matrix.rate(team, other)));
    }
    const auto better = matrix.always_better_than(team);
    if (better) never.push_back(all.teams[team]);
    add_member(teams, all.teams[team],
               Json::object({{"win_rate", rate_json(matrix.overall(team))},
                             {"against", std::move(against)},
                             {"dominated_by", better ? Json(all.teams[*better]) : Json()}}));
  }
  const auto best =
      std::ranges::find_if(ranking, [&](std::size_t team) { return matrix.beats_all(team); });
  return Json::object(
      {{"iterations", matrix.fights},
       {"teams", std::move(teams)},
       {"ranking", json_array(ranking, [&](std::size_t team) { return all.teams[team]; })},
       {"dominant", best == ranking.end() ? Json() : Json(all.teams[*best])},
       {"never_worth_taking", std::move(never)}});
}

std::vector<Finding> tournament_findings(const FightSetup& all, const WinMatrix& matrix) {
  std::vector<Finding> findings;
  std::map<std::size_t, std::vector<std::size_t>> outdone;
  for (const std::size_t team : matrix.ranking()) {
    if (const auto better = matrix.always_better_than(team)) outdone[*better].push_back(team);
    if (matrix.beats_all(team))
      findings.push_back(make_finding(dominant, place_of(all, team),
                                      quote(all.teams[team]) + " beats every other",
                                      "Weaken it, or give another a way to counter it. "
                                      "\"sensitivity\" finds the numbers that matter."));
  }
  for (const auto& [better, teams] : outdone) {
    std::vector<std::string> names;
    names.reserve(teams.size());
    for (const std::size_t team : teams) names.push_back(quote(all.teams[team]));
    findings.push_back(make_finding(
        dominated, place_of(all, teams.front()),
        fmt::format(
            "{} {} never worth taking: {} wins their duel, and does no worse against any other",
            listed(names), names.size() == 1 ? "is" : "are", quote(all.teams[better])),
        "Strengthen it, or make it cheaper in a way that a duel does not see."));
  }
  return findings;
}

std::string matrix_text(const FightSetup& all, const WinMatrix& matrix) {
  constexpr std::size_t most_shown = 12;
  std::vector<std::size_t> teams = matrix.ranking();
  teams.resize(std::min(teams.size(), most_shown));
  std::string text = fmt::format("{:<28}", "Wins against");
  for (std::size_t rank = 1; rank <= teams.size(); ++rank) text += fmt::format(" {:>6}", rank);
  std::size_t rank = 0;
  for (const std::size_t team : teams) {
    text += fmt::format("\n{:>2}  {:<24}", ++rank, printable(shorten(all.teams[team], 24)));
    for (const std::size_t other : teams)
      text += fmt::format(" {:>6}", other == team ? "-" : percent(matrix.rate(team, other).mean));
  }
  return text + "\n";
}

std::string matrix_picture(const FightSetup& all, const WinMatrix& matrix, Captions captions) {
  constexpr std::size_t most_shown = 20;
  std::vector<std::size_t> teams = matrix.ranking();
  if (teams.size() > most_shown)
    captions.summary +=
        fmt::format(" The best {} of {} are shown; the report has all.", most_shown, teams.size());
  teams.resize(std::min(teams.size(), most_shown));
  HeatTable table{.rows_title = "This one wins", .columns_title = "Against"};
  for (const std::size_t team : teams) {
    table.rows.push_back(
        {all.teams[team], percent(matrix.overall(team).mean) + " of all its fights"});
    table.columns.push_back({all.teams[team]});
    auto& cells = table.cells.emplace_back();
    for (const std::size_t other : teams) {
      const Rate rate = matrix.rate(team, other);
      cells.push_back(other == team
                          ? std::nullopt
                          : std::optional(HeatCell{percent(rate.mean),
                                                   fmt::format("{}–{}%", rounded(100 * rate.low, 0),
                                                               rounded(100 * rate.high, 0)),
                                                   scale_colour(rate.mean)}));
    }
  }
  for (const double share : {0.0, 0.5, 1.0})
    captions.legend.push_back(
        {"Wins " + percent(share), Swatch::area, {.fill = scale_colour(share)}});
  Figure figure(captions, table.size(1100));
  table.draw(figure.canvas(), figure.content());
  return figure.canvas().png();
}

}  // namespace

AnalysisOutput report_tournament(const FightSetup& all, const WinMatrix& matrix,
                                 const RunContext& context) {
  const std::vector<std::size_t> ranking = matrix.ranking();
  const Rate best = matrix.overall(ranking.front());
  AnalysisOutput output{
      fmt::format(
          "Of {}, {} wins most: {} of its fights (95% interval {} to {}){}. {} wins least: {}.",
          all.teams.size(), quote(all.teams[ranking.front()]), percent(best.mean),
          percent(best.low), percent(best.high),
          matrix.beats_all(ranking.front()) ? ", and it beats every other" : "",
          quote(all.teams[ranking.back()]), percent(matrix.overall(ranking.back()).mean)),
      tournament_results(all, matrix), tournament_findings(all, matrix)};
  output.details = matrix_text(all, matrix);
  output.knobs = all.knobs;
  output.main_result = json_pointer({"teams", all.teams[ranking.front()], "win_rate", "mean"});
  if (context.images) {
    const std::string summary = fmt::format(
        "Each cell has the share of {} that its row wins, and the 95% interval. Draws and "
        "time-outs count for neither side.",
        counted(matrix.fights, "fight"));
    output.pictures.push_back(
        {"tournament.png", matrix_picture(all, matrix,
                                          {context.name + ": everyone against everyone",
                                           summary,
                                           {},
                                           advice_from(output.findings)})});
  }
  return output;
}

}  // namespace hitcheck::combat
