#include <fmt/core.h>

#include "combat/report/pictures.h"
#include "core/numbers.h"
#include "core/wording.h"
#include "plot/chart.h"

namespace hitcheck::combat {
namespace {

constexpr Style hp_line{.line = colours::ink, .width = 2.2};
constexpr Style stamina_line{.line = colours::blue, .width = 1.6, .dashed = true};
constexpr Style cast_bar{.fill = colours::pale_sky, .line = colours::sky, .width = 1};
constexpr Style cancelled_bar{.fill = colours::light_grey, .line = colours::grey, .width = 1};
constexpr Style landed_mark{.fill = colours::blue};
constexpr Style lost_mark{.fill = colours::paper, .line = colours::vermilion, .width = 2};
constexpr Style refused_mark{.fill = colours::orange};

// Below the curves, which run from 0 to 100, lie a row of marks and a row of casts.
constexpr Interval mark_row{-24, -10};
constexpr Interval cast_row{-56, -28};

void draw_cast(Canvas& canvas, const Chart& chart, Interval time, const Skill& skill,
               const Style& style) {
  const Rect bar = chart.pixels(time, cast_row);
  canvas.draw(bar, style);
  for (const std::string& text : {skill.name, skill.key}) {
    if (text_width(text, {10}) < bar.size().x + 1)
      return canvas.text(bar.centre(), text, {10}, colours::ink, Align::centre);
  }
}

void draw_events(Canvas& canvas, const Chart& chart, const Shown& shown, std::size_t fighter,
                 double end) {
  const Event* cast = nullptr;
  const auto end_cast = [&](double time, const Style& style) {
    if (cast == nullptr) return;
    const Combatant& self = shown.setup.fighters[fighter];
    const Skill& skill = self.abilities[self.slot_of(cast->skill).value()]->skill;
    draw_cast(canvas, chart, {cast->time, time}, skill, style);
    cast = nullptr;
  };
  for (const Event& event : shown.recording.events) {
    if (event.fighter != fighter || event.time > end) continue;
    const Rect mark = chart.pixels({event.time, event.time}, mark_row, 2);
    if (std::holds_alternative<events::Cast>(event.detail)) cast = &event;
    if (std::holds_alternative<events::Completed>(event.detail)) end_cast(event.time, cast_bar);
    if (std::holds_alternative<events::Cancelled>(event.detail))
      end_cast(event.time, cancelled_bar);
    if (std::holds_alternative<events::Refused>(event.detail)) canvas.draw(mark, refused_mark);
    if (std::holds_alternative<events::Hit>(event.detail))
      draw_dot(canvas, mark.centre(), landed_mark);
    if (std::holds_alternative<events::Lost>(event.detail))
      draw_dot(canvas, mark.centre(), lost_mark);
  }
  end_cast(end, cast_bar);
}

void draw_lane(Canvas& canvas, const Rect& frame, const Shown& shown, std::size_t index,
               double end) {
  const Fighter& fighter = shown.setup.fighters[index].fighter;
  const Score& score = shown.result.scores[index];
  Chart chart(
      canvas, frame,
      fmt::format("{} ({}): {} damage in {}", fighter.name, fighter.team,
                  rounded(score[Metric::damage_dealt], 0),
                  counted(static_cast<std::size_t>(score[Metric::hits]), "hit")),
      {{0, end}, "Time (s)"},
      {{cast_row.low - 4, 104},
       fmt::format("% of {} HP and of {} stamina", rounded(fighter.hp), rounded(fighter.stamina)),
       0});
  Polygon hp;
  Polygon stamina;
  for (const Sample& sample : shown.recording.tracks[index]) {
    hp.push_back({sample.time, 100 * sample.hp / fighter.hp});
    if (fighter.stamina > 0)
      stamina.push_back({sample.time, 100 * sample.stamina / fighter.stamina});
  }
  canvas.clip(chart.area());
  chart.line(stamina, stamina_line);
  chart.line(hp, hp_line);
  canvas.unclip();
  draw_events(canvas, chart, shown, index, end);
}

}  // namespace

std::string timeline_picture(const Shown& shown) {
  const std::size_t all = shown.setup.fighters.size();
  const std::size_t lanes = std::min<std::size_t>(all, 6);
  const double end = std::min(shown.result.time_to_kill.value_or(shown.setup.duration) * 1.04 + 0.1,
                              shown.setup.duration);
  const Vec2 lane{1100, 230};
  Figure figure(
      {shown.title + " over time",
       fight_summary(shown) +
           (lanes < all ? fmt::format(" Only the first {} of {} fighters are shown.", lanes, all)
                        : ""),
       {{"HP", Swatch::line, hp_line},
        {"Stamina", Swatch::line, stamina_line},
        {"Cast, with its name or ID", Swatch::area, cast_bar},
        {"Cancelled", Swatch::area, cancelled_bar},
        {"Refused", Swatch::area, refused_mark},
        {"Hit landed", Swatch::dot, landed_mark},
        {"Swing lost to tunneling", Swatch::dot, lost_mark}}},
      {lane.x, lane.y * static_cast<double>(lanes)});
  for (std::size_t i = 0; i < lanes; ++i)
    draw_lane(figure.canvas(), figure.panel(i, lane), shown, i, end);
  return figure.canvas().png();
}

}  // namespace hitcheck::combat
