#include "load/attacks/hit_rules.h"

#include <fmt/core.h>

#include "core/add_unique.h"
#include "core/glob.h"
#include "core/wording.h"
#include "load/animation/read_performer.h"
#include "load/animation/read_trace_method.h"

namespace hitcheck {
namespace {

std::vector<Setting> project_rules(const Loader& loader, const FileRef& animation) {
  constexpr const char* name = "hitcheck.json";
  const auto folder = folder_above(animation.path.parent_path(),
                                   [&](const fs::path& at) { return is_file(at / name); });
  if (!folder) return {};
  const FileRef file{*folder / name, animation.root};
  return *loader.once<std::vector<Setting>>(file, "hits", [&] {
    const auto hits = Setting::load(loader, file).find("hits");
    return hits ? read_hit_rules(*hits) : std::vector<Setting>();
  });
}

}  // namespace

HitKeys::HitKeys()
    : ObjectKeys("hits", {&performer_keys()}),
      notify(this, "notify", takes::text(), by_default("guessed from the names"),
             "A notify's name or class, or a gameplay tag that it sends, with `*` for any text. "
             "`A..B` is a pair that opens and closes a window."),
      animations(this, "animations", takes::one_or_more(takes::text("pattern")), by_default("all"),
                 "The rule holds only for animations with such a name, such as `AM_Kick*`."),
      start(this, "start", socket_or_name(), by_default("guessed"),
            "The weapon's base: a bone, socket or component, or `Actor` for the capsule's centre. "
            "`$Path.To.Name` takes the name from the notify's properties."),
      end(this, "end", socket_or_name(), by_default("`start`"), "Its tip."),
      ahead(this, "ahead", takes::centimetres(), omissible,
            "The test sweeps this far in the direction in which the actor faces."),
      component(this, "component", takes::text(), omissible,
                "In place of `start`: the box, sphere or capsule component that overlaps."),
      radius(this, "radius",
             takes::either({takes::centimetres(not_negative).form, takes::text("$path").form}),
             by_default("the asset's, or a guess"),
             "Of the sphere that runs from start to end. 0 is a line."),
      method(this, "method", trace_method_type(), by_default("the shape is tested where it is"),
             "How the game fills the time between two ticks."),
      steps(this, "steps", takes::integer({.low = 0, .high = 1000}), 0,
            "Without a `method`: how many blended poses the game tests at each tick."),
      play_rate(this, "play_rate", takes::number({.low = 0.001, .high = 1000}), 1,
                "The rate at which code plays it. The asset's own Rate Scale multiplies that."),
      margin(this, "margin", takes::object(keys<MarginKeys>()), omissible,
             "The part of the shape and the window that a fix has added.") {}

MarginKeys::MarginKeys()
    : ObjectKeys("margin"),
      size(this, "size", takes::centimetres(not_negative), 0, "On all sides of the hit box."),
      before(this, "before", takes::seconds(not_negative), 0, "At the window's start."),
      after(this, "after", takes::seconds(not_negative), 0, "At its end.") {}

std::vector<Setting> read_hit_rules(const Setting& hits) {
  std::vector<Setting> rules = hits.kind() == ValueKind::object ? std::vector{hits} : hits.items();
  for (const Setting& rule : rules) keys<HitKeys>().check(rule);
  return rules;
}

std::vector<RuledHit> find_hits(const Loader& loader, const Timeline& timeline,
                                const Setting& given) {
  const auto& key = keys<HitKeys>();
  std::vector<Setting> rules = project_rules(loader, timeline.asset->file);
  const bool names_notifies = std::ranges::any_of(
      rules, [&](const Setting& rule) { return key.notify.in(rule).has_value(); });
  std::erase_if(rules, [&](const Setting& rule) {
    return std::ranges::none_of(key.animations.value_or(rule, {"*"}),
                                [&](const std::string& pattern) {
                                  return matches_glob(pattern, timeline.asset->file.stem());
                                }) ||
           (key.notify.in(given) &&
            key.notify.value_or(rule, key.notify.of(given)) != key.notify.of(given));
  });
  for (Setting& rule : rules) rule = rule.overlaid(given);
  if (rules.empty() && (!names_notifies || key.notify.in(given))) rules.push_back(given);
  std::vector<RuledHit> hits;
  for (const Setting& rule : rules) {
    const auto named = key.notify.find(rule);
    for (const std::string& pattern : named ? std::vector{*named} : guess_hit_patterns(timeline)) {
      for (const HitNotify& hit : hits_matching(timeline, pattern)) {
        // The first rule that fits a notify has it.
        if (std::ranges::none_of(
                hits, [&](const RuledHit& known) { return known.hit.event == hit.event; }))
          hits.push_back({hit, rule, !named && !describes_its_test(*hit.event)});
      }
    }
  }
  std::ranges::stable_sort(hits, {}, [](const RuledHit& ruled) { return ruled.hit.window.low; });
  return hits;
}

InputError no_hit_error(const Loader& loader, const Timeline& timeline, const Setting& given) {
  std::vector<std::string> names;
  for (const NotifyEvent& event : timeline.notifies) add_unique(names, event.name);
  if (const auto named = keys<HitKeys>().notify.in(given)) {
    return {rules::invalid_setting, named->place(),
            fmt::format("{} has no notify {}", timeline.asset->file.stem(), quote(named->text())),
            names.empty() ? "It has none. Give the times with --window."
                          : suggest(named->text(), names)};
  }
  for (const Lap& lap : timeline.laps) {
    if (!lap.animation && names.empty()) return InputError(missing_lap(timeline, lap));
  }
  std::vector<std::string> ruled;
  for (const Setting& rule : project_rules(loader, timeline.asset->file)) {
    if (const auto notify = keys<HitKeys>().notify.find(rule)) add_unique(ruled, quote(*notify));
  }
  const std::string more =
      ruled.empty() ? ""
                    : fmt::format(R"( No rule of "hits" in hitcheck.json fits it. They name {}.)",
                                  listed(ruled));
  return {
      rules::no_attack, timeline.asset->file.place(),
      names.empty() ? "it has no notifies, so nothing says when it hits"
                    : fmt::format("none of its notifies is known to be a hit: {}", listed(names)),
      "Name the hit with --notify NAME, or a pair with --notify OPEN..CLOSE, or give --window." +
          more};
}

}  // namespace hitcheck
