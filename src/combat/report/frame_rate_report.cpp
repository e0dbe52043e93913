#include "combat/report/frame_rate_report.h"

#include <fmt/core.h>

#include "combat/report/pictures.h"
#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "plot/band_chart.h"

namespace hitcheck::combat {
namespace {

constexpr Rule depends_on_frame_rate{"damage-depends-on-frame-rate", Severity::warning};

struct CauseWords {
  std::string_view id;
  std::string_view why;
  std::string_view remedy;
};

/// In the order of `FrameRateCause`.
constexpr auto cause_words = std::to_array<CauseWords>({
    {"lost_ticks", "the game loses ticks between casts",
     "Start the next cast in the tick in which the last one ends."},
    {"rounded_timers", "its timers are rounded to whole ticks",
     "Carry each timer's remainder into the next period."},
    {"tunneling", "swings pass through their targets between ticks",
     "Interpolate the swings; hitcheck steps finds what is enough."},
    {"ticks", "movement, hits and messages happen only on ticks",
     "Compare the event logs at the two rates, with --set fps."},
});

std::string variation_text(const FightSetup& setup, const FrameRateStudy& study) {
  if (!study.variation)
    return fmt::format("damage a second is the same from {} to {} fps, within 2% and noise",
                       shortest(study.runs.front().fps), shortest(study.runs.back().fps));
  const FrameRateStudy::Variation& found = *study.variation;
  const auto at = [&](std::size_t run) {
    return rounded(study.runs[run].damage_per_second[found.team].mean(), 2);
  };
  std::vector<std::string> reasons;
  reasons.reserve(found.causes.size());
  for (const FrameRateCause cause : found.causes)
    reasons.emplace_back(cause_words[ordinal(cause)].why);
  return fmt::format("{} deals {} damage a second at {} fps and {} at {} fps, because {}",
                     quote(setup.teams[found.team]), at(found.lowest),
                     shortest(study.runs[found.lowest].fps), at(found.highest),
                     shortest(study.runs[found.highest].fps), listed(reasons));
}

std::string frame_rate_picture(const FightSetup& setup, const FrameRateStudy& study,
                               Captions captions) {
  std::vector<Band> bands(std::min<std::size_t>(setup.teams.size(), 6));
  for (std::size_t team = 0; team < bands.size(); ++team) {
    for (const FrameRateStudy::Run& run : study.runs)
      bands[team].push_back(
          {run.fps, run.damage_per_second[team].mean(), run.damage_per_second[team].ci95()});
  }
  captions.legend = team_legend(setup, "Team");
  Figure figure(captions, {1100, 440});
  Chart chart(figure.canvas(), figure.content(), "",
              {{0, study.runs.back().fps * 1.04}, "Frames a second"},
              {range_of(bands, 0), "Damage a second, with its 95% interval"});
  for (std::size_t team = 0; team < bands.size(); ++team)
    draw_band(figure.canvas(), chart, bands[team],
              {.line = team_colour(team), .width = 2.5, .dashed = team % 2 == 1});
  return figure.canvas().png();
}

}  // namespace

void report_frame_rates(const CombatInput& input, const FrameRateStudy& study,
                        const RunContext& context, AnalysisOutput& output) {
  const FightSetup& setup = input.base();
  Json rates = Json::object();
  for (const FrameRateStudy::Run& run : study.runs) {
    Json teams = Json::object();
    for (std::size_t team = 0; team < setup.teams.size(); ++team)
      add_member(teams, setup.teams[team],
                 Json::object({{"mean", run.damage_per_second[team].mean()},
                               {"ci95", run.damage_per_second[team].ci95()}}));
    add_member(
        rates, shortest(run.fps),
        Json::object({{"damage_per_second", std::move(teams)}, {"swings_lost", run.swings_lost}}));
  }
  Json causes = Json::array();
  std::vector<std::string> remedies;
  for (const FrameRateCause cause :
       study.variation ? study.variation->causes : std::vector<FrameRateCause>()) {
    causes.push_back(cause_words[ordinal(cause)].id);
    remedies.emplace_back(cause_words[ordinal(cause)].remedy);
  }
  add_member(output.results, "frame_rates", std::move(rates));
  add_member(output.results, "frame_rate_causes", std::move(causes));
  const std::string text = variation_text(setup, study);
  if (study.variation) {
    output.findings.push_back(
        make_finding(depends_on_frame_rate, input.place, text, join(remedies, " ")));
  } else {
    output.headline += " " + as_sentence(text);
  }
  if (context.images)
    output.pictures.push_back(
        {"frame-rates.png",
         frame_rate_picture(
             setup, study,
             {context.name + ": damage a second by frame rate", as_sentence(text), {}, remedies})});
}

}  // namespace hitcheck::combat
