#include "melee/report/advice.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "melee/report/wording.h"

namespace hitcheck::melee {
namespace {

using Type = TraceMethod::Type;

/// Some are fields to set, and the others are things to do.
struct Changes {
  std::vector<std::string> deeds;
  std::vector<std::string> fields;

  void set(std::string_view field, std::string_view value) {
    fields.push_back(fmt::format("{} to {}", field, value));
  }
};

void add_size_change(const MeleeInput& input, const HitBox& to, const Profile& profile,
                     Changes& changes) {
  const HitBox& from = input.hit_box;
  const bool reshaped = from.detection != to.detection;
  const bool boxed = to.detection == Detection::box && !to.shape;
  if (boxed ? from.extent == to.extent : !reshaped && from.radius == to.radius) return;
  if (input.subject != Subject::table) {
    if (input.fields.size.empty())
      return changes.deeds.push_back("make the shape " + hit_box_text(to));
    return changes.set(input.fields.size, rounded(to.radius, 2));
  }
  if (reshaped) changes.set(profile.name_of(Column::detection), name_of(to.detection));
  if (boxed) {
    return changes.set(profile.name_of(Column::box_extent),
                       fmt::format("({}, {}, {})", shortest(to.extent.x), shortest(to.extent.y),
                                   shortest(to.extent.z)));
  }
  changes.set(profile.name_of(Column::radius), shortest(to.radius));
  if (to.detection == Detection::capsule)
    changes.set(profile.name_of(Column::half_height), shortest(to.half_height));
}

void add_method_change(const MeleeInput& input, const TraceMethod& to, const Profile& profile,
                       Changes& changes) {
  const TraceMethod from = input.setup(0).method;
  if (to.type == Type::blend && to.count > from.count && input.subject == Subject::table) {
    if (from.count == 0) changes.set(profile.name_of(Column::interpolate), "true");
    changes.set(profile.name_of(Column::steps), std::to_string(to.count));
  } else if (to.type == Type::blend && to.count > from.count) {
    changes.deeds.push_back(
        input.subject == Subject::projectile
            ? fmt::format("move it in {} steps a tick", to.count)
            : fmt::format("test {} poses a tick, blended from the tick before", to.count));
  } else if (to.type == Type::points && from.type != to.type) {
    changes.deeds.emplace_back("sweep it, with its collision shape as the root");
  } else if (to.type == Type::points) {
    if (to.count != from.count && input.fields.count.empty())
      changes.deeds.push_back(fmt::format("sweep {} points along the blade", to.count));
    if (to.count != from.count && !input.fields.count.empty())
      changes.set(input.fields.count, std::to_string(to.count + input.fields.count_offset));
    if (to.samples != from.samples)
      changes.deeds.push_back(fmt::format(
          "sweep the points through {} true poses a tick, sampled from the animation", to.samples));
  } else if (to.type == Type::sample_animation &&
             (from.type != to.type || from.count != to.count)) {
    changes.deeds.push_back(fmt::format("test {}, sampled from the animation", method_text(to)));
  } else if (to.amount != from.amount) {
    changes.deeds.push_back("test " + method_text(to));
  }
}

/// `2% because ..., and 1% because ...`, from the largest.
std::string causes_text(const MeleeInput& input, const TraceMethod& method,
                        const MissShares& causes) {
  constexpr double least = 0.0005;
  const bool instant = input.window.size() == 0;
  std::vector<std::pair<double, std::string_view>> parts{
      {causes.window,
       instant ? "because the one test comes up to a frame late, when the weapon has moved on"
               : "because the contact falls before the window's first tick or after its last"},
      {causes.chord,
       input.conditions.pose_rate
           ? "because the poses that the server sees leave out that part of the swing"
           : "because a straight line between two ticks cuts the corner of the swing"},
      {causes.gap, method.type == Type::points
                       ? "because the target fits between two points"
                       : "because the target fits between two tested poses"}};
  std::ranges::stable_sort(parts, std::greater(), &std::pair<double, std::string_view>::first);
  std::vector<std::string> texts;
  for (const auto& [share, why] : parts) {
    if (share >= least) texts.push_back(fmt::format("{} {}", percent(share), why));
  }
  return join(texts, "; ");
}

std::string margin_text(const MeleeInput& input, const Margin& margin) {
  std::vector<std::string> flags;
  const auto add = [&](std::string_view key, double value) {
    if (value > 0) flags.push_back(fmt::format("--set margin/{}={}", key, rounded(value, 4)));
  };
  add("size", margin.size);
  add("before", margin.before * input.play_rate);
  add("after", margin.after * input.play_rate);
  return join(flags, " ");
}

std::string lead_text(const MeleeInput& input, const RateResult& rate, const Profile& profile) {
  const Summary& best = rate.best.summary;
  const std::string change = change_text(input, rate.best.setup, profile);
  if (!change.empty()) {
    return as_sentence(fmt::format("{}: misses fall from {} to {}, for {} in place of {}", change,
                                   percent(rate.now.missed), missed_text(input, best),
                                   cost_text(input, best.checks), rounded(rate.now.checks, 0)));
  }
  if (best.missed <= input.max_miss_rate) {
    const int fewer = rate.recommended_steps.value_or(most_steps);
    const bool would_do =
        !input.uses_method && fewer < input.current_steps &&
        rate.curve[static_cast<std::size_t>(std::max(fewer - 1, 0))].missed <= input.max_miss_rate;
    return fmt::format("The present setting is enough{}. It takes {}.",
                       would_do ? fmt::format(", and {} would do", steps_text(fewer)) : "",
                       cost_text(input, best.checks));
  }
  return fmt::format("More {} are not worth paying for: with {}, it misses {}.",
                     rate.best.setup.method.type == Type::points ? "points" : "steps",
                     cost_text(input, best.checks), missed_text(input, best));
}

}  // namespace

std::string why_no_count(const MeleeInput& input, const RateResult& rate) {
  const Summary& finest = rate.curve.back();
  if (!finest.worst_target) {
    return input.min_penetration > 0
               ? fmt::format("the swing enters no target by {}", length_text(input.min_penetration))
               : "the swing touches no target";
  }
  if (input.recommend_by == Recommend::gap_misses)
    return fmt::format(
        "{} steps still leave gaps that miss {} of swings, because the swing only grazes its "
        "targets",
        most_steps, percent(finest.mendable));
  const Tally& left = finest.worst;
  std::string_view cause = "the swing only grazes it";
  if (left.chord >= left.gap)
    cause = input.conditions.pose_rate
                ? "the poses that the server sees leave out that part of the swing"
                : "the straight blend between ticks leaves the weapon's path";
  if (left.window >= std::max(left.chord, left.gap))
    cause = "the contact falls before the window's first tick or after its last";
  return fmt::format("{} steps still miss {} in {} of swings, because {}", most_steps,
                     input.describe(*finest.worst_target), percent(input.share(left.misses())),
                     cause);
}

std::string change_text(const MeleeInput& input, const Setup& to, const Profile& profile) {
  Changes changes;
  if (to.window.low != input.window.low || to.window.high != input.window.high)
    changes.deeds.push_back("open the window from " + window_text(input, to.window));
  add_size_change(input, to.hit_box, profile, changes);
  add_method_change(input, to.method, profile, changes);
  if (!changes.fields.empty()) changes.deeds.push_back("set " + listed(changes.fields));
  return join(changes.deeds, ", and ");
}

std::string fix_text(const MeleeInput& input, const Fix& fix, const Profile& profile) {
  std::string change = change_text(input, fix.setup, profile);
  if (fix.kind != Fix::Kind::tick_rate) return change;
  return fmt::format("tick at {} fps{}", shortest(fix.setup.fps),
                     change.empty() ? "" : ", and " + change);
}

std::string advice_text(const MeleeInput& input, const RateResult& rate, const Profile& profile) {
  if (!rate.curve.back().worst_target) return as_sentence(why_no_count(input, rate));
  std::string text = lead_text(input, rate, profile);
  const Summary& left = rate.best.summary;
  if (left.missed <= input.max_miss_rate) return text;
  text +=
      fmt::format(" What remains: {}.", causes_text(input, rate.best.setup.method, left.causes));
  if (input.conditions.pose_rate)
    text +=
        " Update the pose on every tick while the window is open (VisibilityBasedAnimTickOption).";
  for (const Fix& fix : rate.fixes) {
    text += fmt::format(" {} {} ({}{}).", &fix == rate.fixes.data() ? "This passes:" : "Or",
                        fix_text(input, fix, profile), cost_text(input, fix.summary.checks),
                        fix.margin ? "; check it with " + margin_text(input, *fix.margin) : "");
  }
  return rate.fixes.empty() ? text + " No larger shape, tick rate or window was found that passes."
                            : text;
}

std::string first_advice_text(const MeleeInput& input, const RateResult& rate,
                              const Profile& profile) {
  if (rate.fixes.empty() || !change_text(input, rate.best.setup, profile).empty())
    return lead_text(input, rate, profile);
  const Fix& fix = rate.fixes.front();
  return as_sentence(fmt::format("{}: misses fall to {}, for {} in place of {}",
                                 fix_text(input, fix, profile), missed_text(input, fix.summary),
                                 cost_text(input, fix.summary.checks),
                                 rounded(rate.now.checks, 0)));
}

std::string method_advice(const MeleeInput& input, const MethodResult& method) {
  const MissShares& causes = method.summary.causes;
  std::vector<std::string> parts;
  std::vector<std::string> closers;
  for (const auto& trial : {method.finer, method.thicker}) {
    if (trial)
      closers.push_back(fmt::format("{} ({})", method_text(trial->setup.method),
                                    cost_text(input, trial->summary.checks)));
  }
  if (!closers.empty()) parts.push_back("its gaps close with " + join(closers, ", or with "));
  if (causes.chord > input.max_miss_rate / 2)
    parts.emplace_back("its cut corners need true poses between frames or a larger radius");
  if (causes.window > input.max_miss_rate / 2)
    parts.emplace_back("its misses at the window's ends need a wider window");
  if (method.summary.missed <= input.max_miss_rate) return "It passes.";
  return as_sentence(parts.empty() ? "no one change was found that closes its gaps"
                                   : join(parts, "; "));
}

}  // namespace hitcheck::melee
