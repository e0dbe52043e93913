#include "sight/report/pictures.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/parallel.h"
#include "core/wording.h"
#include "sight/report/advice.h"
#include "sight/report/level_plan.h"

namespace hitcheck::sight {
namespace {

constexpr std::size_t most_pictures = 8;  // Of each sort.

constexpr Style seen_style{.fill = colours::sky.faded(0.35), .line = colours::blue, .width = 1};
constexpr Style agreed_style{.fill = colours::pale_sky};
constexpr Style leak_style{.fill = colours::vermilion};
constexpr Style loss_style{.fill = colours::blue};
constexpr Style ray_style{.line = colours::quiet_ink.faded(0.45), .width = 0.8};

Captions with_level_legend(Captions captions) {
  std::ranges::copy(level_legend(), std::back_inserter(captions.legend));
  captions.legend.push_back({"Eye", Swatch::dot, eye_style});
  return captions;
}

Rect extent_of(const View& view) {
  const Vec2 eye = view.observer.eye.xy();
  Rect extent = Rect{eye, eye}.grown(view.blinded_by ? 300 : 30);
  extent.add(Rect::around(outline_of(view.truth, eye)));
  return extent;
}

void draw_patches(Map& map, std::span<const Patch> patches, Vec2 eye, const Style& style) {
  std::vector<Polygon> outlines;
  for (const Patch& patch : patches) outlines.push_back(patch.outline(eye));
  map.draw(outlines, style);
}

void draw_fan(Map& map, const Level& level, const View& view, const FanAudit& audit) {
  const Vec2 eye = view.observer.eye.xy();
  map.draw(outline_of(view.truth, eye), agreed_style);
  draw_patches(map, audit.losses, eye, loss_style);
  draw_patches(map, audit.leaks, eye, leak_style);
  std::vector<Polygon> rays;
  for (const FanRay& ray : audit.fan.rays) {
    if (!ray.bisecting) rays.push_back({eye, eye + ray.end});
  }
  map.stroke(rays,
             {.line = ray_style.line.faded(std::min(1.0, 60 / static_cast<double>(rays.size()))),
              .width = ray_style.width});
  draw_level(map, level.world, view.observer.plane());
  draw_eye(map, view.observer, view.observer.name);
  for (const SkippedWall& wall :
       std::span(audit.skipped_walls).first(std::min<std::size_t>(audit.skipped_walls.size(), 4))) {
    if (wall.leaked_area < notable_area) break;
    const Vec2 centre = eye + Rect::around(wall.path).centre();
    map.dot(centre, {.line = colours::ink});
    map.label(
        centre,
        (std::ranges::count(audit.missed_bodies, wall.body) > 0 ? "skips " : "skips part of ") +
            level.names[wall.body],
        colours::vermilion);
  }
  map.finish();
}

std::string regions_picture(const Level& level, std::span<const View* const> views,
                            const std::string& scenario) {
  Rect extent;
  std::vector<Finding> findings;
  for (const View* view : views) {
    extent.add(extent_of(*view));
    if (view->blinded_by) findings.push_back(findings_of(level, *view).front());
  }
  // The whole level gives the regions their context, as long as it does not dwarf them.
  const Observer& first = views.front()->observer;
  Rect whole = extent;
  for (const Wall& wall : level.world.section(first.plane(), level.world.bounds().footprint())) {
    whole.add(Rect::around(std::array{wall.segment.a, wall.segment.b}));
  }
  if (length(whole.size()) < 2 * length(extent.size())) extent = whole;
  Figure figure(with_level_legend(
                    {scenario + ": what each observer really sees",
                     fmt::format("Seen from above, with the level cut at eye height (Z = {} cm).",
                                 rounded(first.eye.z, 0)),
                     {{"Visible; darker where views overlap", Swatch::area, seen_style}},
                     advice_from(findings)}),
                Map::frame_size(extent, 1300, {500, 1200}));
  Map map(figure.canvas(), figure.content(), extent);
  for (const View* view : views)
    map.draw(outline_of(view->truth, view->observer.eye.xy()), seen_style);
  draw_level(map, level.world, first.plane());
  for (const View* view : views) {
    draw_eye(map, view->observer,
             fmt::format("{}: {}", view->observer.name,
                         view->blinded_by ? "sees nothing" : area_text(area_of(view->truth))));
  }
  map.finish();
  return figure.canvas().png();
}

/// Observers whose eyes are within a metre of the group's first.
std::vector<std::vector<const View*>> by_eye_height(std::span<const View> views) {
  std::vector<std::vector<const View*>> groups;
  for (const View& view : views) {
    const auto group = std::ranges::find_if(groups, [&](const auto& members) {
      return std::abs(members.front()->observer.eye.z - view.observer.eye.z) <= 100;
    });
    (group == groups.end() ? groups.emplace_back() : *group).push_back(&view);
  }
  return groups;
}

}  // namespace

std::string fan_picture(const Level& level, const View& view, const FanPair& fans,
                        const std::string& scenario) {
  const Observer& observer = view.observer;
  Rect extent = extent_of(view);
  for (const Vec2 point : fans.with_edges.fan.rim) extent.add(observer.eye.xy() + point);
  const Vec2 panel = Map::frame_size(extent, 780, {420, 860});
  Figure figure(with_level_legend(
                    {fmt::format("{}: the ray fan of {} against what is really visible", scenario,
                                 quote(observer.name)),
                     fmt::format("Seen from above, at eye height (Z = {} cm). Really visible: {}.",
                                 rounded(observer.eye.z, 0), area_text(area_of(view.truth))),
                     {{"Visible, and in the fan", Swatch::area, agreed_style},
                      {"Leaked: hidden, but in the fan", Swatch::area, leak_style},
                      {"Lost: visible, but not in the fan", Swatch::area, loss_style},
                      {"Evenly spaced ray", Swatch::line, ray_style}},
                     advice_from(findings_of(level, view))}),
                {2 * panel.x, panel.y});
  for (const FanAudit* audit : {&fans.without_edges, &fans.with_edges}) {
    const bool edges = audit == &fans.with_edges;
    Map map(figure.canvas(), figure.panel(edges ? 1 : 0, panel), extent,
            edges ? "With edge finding" : "Without edge finding",
            fmt::format("{}; leaks {}, loses {}", counted(audit->fan.rays.size(), "ray"),
                        area_text(area_of(audit->leaks)), area_text(area_of(audit->losses))));
    draw_fan(map, level, view, *audit);
  }
  return figure.canvas().png();
}

std::vector<Attachment> pictures_of(const Level& level, std::span<const View> views,
                                    const RunContext& context) {
  std::vector<std::pair<const View*, const FanPair*>> fans;
  for (const View& view : views) {
    if (view.fans && !view.blinded_by) fans.emplace_back(&view, &*view.fans);
  }
  std::ranges::stable_sort(fans, std::greater(), [](const auto& fan) {
    return area_of(fan.second->with_edges.leaks) + area_of(fan.second->with_edges.losses);
  });
  fans.resize(std::min(fans.size(), most_pictures));
  const auto groups = by_eye_height(views);

  std::vector<Attachment> pictures(fans.size() + std::min(groups.size(), most_pictures));
  parallel_for(pictures.size(), context.jobs, [&](std::size_t i) {
    pictures[i] =
        i < fans.size()
            ? Attachment{picture_name("fan", i),
                         fan_picture(level, *fans[i].first, *fans[i].second, context.name)}
            : Attachment{picture_name("sight", i - fans.size()),
                         regions_picture(level, groups[i - fans.size()], context.name)};
  });
  return pictures;
}

}  // namespace hitcheck::sight
