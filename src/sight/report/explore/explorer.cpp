#include "sight/report/explore/explorer.h"

#include <map>

#include <fmt/core.h>

#include "core/embedded.h"
#include "core/json.h"

namespace hitcheck::sight {
namespace {

constexpr int cone_rays = 32;

std::string css_colour(Colour colour) {
  return colour.opacity == 0 ? "" : fmt::format("#{:06x}", colour.rgb);
}

Json whole_point(Vec3 point) {
  return Json::array({std::llround(point.x), std::llround(point.y), std::llround(point.z)});
}

/// The page has a cell for every `stride` of the floor's, each way.
struct PageGrid {
  const Grid& fine;
  std::size_t stride =
      std::max<std::size_t>(static_cast<std::size_t>(
                                std::ceil(std::sqrt(static_cast<double>(fine.size()) / 250'000))),
                            1) |
      1U;
  std::size_t columns = (fine.columns + stride - 1) / stride;
  std::size_t rows = (fine.rows + stride - 1) / stride;

  /// Pairs of a value and how often it repeats, row by row. Null is for no floor.
  template <class ValueOf>
  [[nodiscard]] Json runs(const StoreyPlan& plan, ValueOf value_of) const {
    std::vector<std::pair<std::optional<std::int64_t>, std::size_t>> found;
    for (std::size_t cell = 0; cell < columns * rows; ++cell) {
      const SpanId span =
          plan.shown(std::min(cell / columns * stride + stride / 2, fine.rows - 1) * fine.columns +
                     std::min(cell % columns * stride + stride / 2, fine.columns - 1));
      const auto value =
          span == no_span ? std::nullopt : std::optional(static_cast<std::int64_t>(value_of(span)));
      if (found.empty() || found.back().first != value) found.emplace_back(value, 0);
      ++found.back().second;
    }
    Json list = Json::array();
    for (const auto& [value, count] : found) {
      list.push_back(Json(value));
      list.push_back(count);
    }
    return list;
  }
};

/// Sides of cells that lie in one line become one: x0, y0, x1, y1 for each.
Json joined_sides(std::span<const Polygon> sides) {
  constexpr std::size_t most_lines = 20'000;
  std::vector<std::array<std::int64_t, 4>>
      sorted;  // Whether it runs along X, where, and from and to.
  for (const Polygon& side : sides) {
    const Rect box = Rect::around(side);
    const bool along_x = box.size().x > box.size().y;
    sorted.push_back({along_x ? 1 : 0, std::llround(along_x ? box.low.y : box.low.x),
                      std::llround(along_x ? box.low.x : box.low.y),
                      std::llround(along_x ? box.high.x : box.high.y)});
  }
  std::ranges::sort(sorted);
  Json list = Json::array();
  for (std::size_t i = 0; i < sorted.size() && list.size() < 4 * most_lines;) {
    auto [along_x, where, from, to] = sorted[i];
    for (; i < sorted.size() && sorted[i][0] == along_x && sorted[i][1] == where &&
           sorted[i][2] <= to;
         ++i)
      to = std::max(to, sorted[i][3]);
    for (const std::int64_t number :
         along_x == 1 ? std::array{from, where, to, where} : std::array{where, from, where, to})
      list.push_back(number);
  }
  return list;
}

/// The eye, its yaw, and how far it sees at its own height in each direction of its cone, in dm.
Json frame_json(const World& world, const Viewpoint& view) {
  Json frame = whole_point(view.eye);
  frame.push_back(std::llround(normalize_axis(view.yaw)));
  for (int ray = 0; ray <= cone_rays; ++ray) {
    const auto hit = world.cast(
        {at_height(view.eye.xy(), view.plane()),
         at_height(sincos_degrees(view.yaw + view.far_angle * (1.0 * ray / cone_rays - 0.5)), 0)},
        view.far_distance);
    frame.push_back(std::llround((hit ? hit->distance : view.far_distance) / 10));
  }
  return frame;
}

Json observers_json(const SightInput& input, double duration) {
  const auto moving =
      static_cast<std::size_t>(std::ranges::count_if(input.observers, &Observer::moves));
  const auto frames =
      std::min(static_cast<std::size_t>(duration / 0.1),
               std::clamp<std::size_t>(6000 / std::max<std::size_t>(moving, 1), 20, 1200));
  return json_array(input.observers, [&](const Observer& observer) {
    Json list = Json::array();
    for (std::size_t i = 0; i <= (observer.moves() ? frames : 0); ++i)
      list.push_back(frame_json(
          input.level.world,
          observer.at(i == 0 ? 0
                             : duration * static_cast<double>(i) / static_cast<double>(frames))));
    return Json::object(
        {{"name", observer.name}, {"angle", observer.far_angle}, {"frames", std::move(list)}});
  });
}

Json walker_json(const std::string& name, std::span<const MotionKey> keys) {
  return Json::object({{"name", name}, {"keys", json_array(keys, [](const MotionKey& key) {
                                          Json point = whole_point(key.travel.offset);
                                          point.push_back(std::round(key.time * 100) / 100);
                                          return point;
                                        })}});
}

Json layer_json(const FloorScale& scale) {
  return Json::object(
      {{"title", scale.title},
       {"answer", scale.answer},
       {"observers", scale.shows_observers},
       {"legend", json_array(scale.legend,
                             [](const LegendEntry& entry) {
                               return Json::array({entry.label, css_colour(entry.style.fill)});
                             })},
       {"marks", json_array(scale.marks, [](const FloorMark& mark) {
          return Json::object({{"points", json_array(mark.points, whole_point)},
                               {"line", css_colour(mark.style.line)},
                               {"fill", css_colour(mark.style.fill)},
                               {"label", mark.label}});
        })}});
}

}  // namespace

std::string explorer_page(const std::string& name, const SightInput& input, const Floor& floor,
                          const FloorSummary& summary, const Answers& answers,
                          std::span<const StoreyPlan> plans, std::span<const FloorScale> scales) {
  const PageGrid grid{floor.grid};
  std::map<std::vector<std::size_t>, std::size_t> known;
  Json groups = Json::array();
  const auto group_at = [&](SpanId span) {
    std::vector<std::size_t> seers;
    for (std::size_t i = 0; i < summary.coverage.by_observer.size(); ++i) {
      if (summary.coverage.by_observer[i][span]) seers.push_back(i);
    }
    const auto [entry, is_new] = known.try_emplace(seers, known.size());
    if (is_new) groups.push_back(json_array(seers));
    return entry->second;
  };
  Json storeys = Json::array();
  for (const StoreyPlan& plan : plans) {
    storeys.push_back(Json::object(
        {{"name", storey_name(summary.storeys, storeys.size())},
         {"heights",
          grid.runs(plan, [&](SpanId span) { return std::llround(floor.spans[span].z); })},
         {"groups", grid.runs(plan, group_at)},
         {"layers", json_array(scales,
                               [&](const FloorScale& scale) {
                                 return grid.runs(plan,
                                                  [&](SpanId span) { return scale.band(span); });
                               })},
         {"walls", joined_sides(plan.walls())},
         {"cover", joined_sides(plan.low_cover())}}));
  }
  double duration = input.is_timed() ? input.duration() : 0;
  Json walkers = json_array(input.players, [](const Player& player) {
    return walker_json(player.name, player.route.keys());
  });
  for (std::size_t i = 0; i < answers.routes.size(); ++i) {
    walkers.push_back(walker_json(input.questions.intruders[i].name, answers.routes[i].keys));
    duration = std::max(duration, answers.routes[i].keys.back().time);
  }
  Json level =
      Json::object({{"name", name},
                    {"origin", Json::array({floor.grid.origin.x, floor.grid.origin.y})},
                    {"cell", floor.grid.cell * static_cast<double>(grid.stride)},
                    {"columns", grid.columns},
                    {"rows", grid.rows},
                    {"duration", duration},
                    {"knowsSeers", summary.coverage.by_observer.size() == input.observers.size()},
                    {"storeys", std::move(storeys)},
                    {"groups", std::move(groups)},
                    {"layers", json_array(scales, layer_json)},
                    {"observers", observers_json(input, duration)},
                    {"walkers", std::move(walkers)}});
  tidy_numbers(level);
  // With no < in it, no name can end the script that holds it.
  std::string data;
  for (const char c : level.dump(-1, ' ', false, Json::error_handler_t::replace))
    data += c == '<' ? std::string("\\u003c") : std::string(1, c);
  std::string page(embedded::explorer_page());
  page.replace(
      page.find("<!-- scripts -->"), 16,
      fmt::format(R"(<script type="application/json" id="level">{}</script><script>{}</script>)",
                  data, embedded::explorer_script()));
  std::erase(page, '\r');
  return page;
}

}  // namespace hitcheck::sight
