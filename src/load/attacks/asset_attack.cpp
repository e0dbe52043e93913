#include "load/attacks/asset_attack.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"
#include "load/animation/read_performer.h"
#include "load/animation/read_trace_method.h"
#include "load/attacks/attack_warnings.h"
#include "load/attacks/find_attacker.h"
#include "load/attacks/guess_test.h"
#include "load/attacks/plugin_tests.h"
#include "unreal/package/property_text.h"

namespace hitcheck {
namespace {

const PropertyValue& notify_property(const NotifyFacts& notify, const std::string& path,
                                     const Place& place) {
  if (const PropertyValue* value = notify.at(path.substr(1))) return *value;
  throw InputError(
      rules::invalid_setting, place,
      fmt::format("neither the notify nor its class has a value for {}", quote(path.substr(1))),
      "hitcheck inspect lists its properties. If only C++ sets it, write the value here.");
}

/// The sockets that the rule or else the notify names: none, one or two.
std::vector<BoneSocket> named_sockets(const Setting& rule, const NotifyFacts& notify,
                                      const Place& place) {
  const auto& key = keys<HitKeys>();
  at_most_one_of(rule, {&key.start, &key.component});
  if (const auto component = key.component.in(rule)) return {read_socket_or_name(*component)};
  std::vector<BoneSocket> sockets;
  if (!key.start.in(rule) && !key.end.in(rule)) {
    for (const auto& stated : notify.sockets())
      sockets.push_back({.bone = stated.value, .place = place});
    if (sockets.size() > 2) sockets.erase(sockets.begin() + 1, sockets.end() - 1);
    return sockets;
  }
  sockets.push_back(read_socket_or_name(key.start.of(rule)));
  if (const auto end = key.end.find(rule)) sockets.push_back(read_socket_or_name(*end));
  for (BoneSocket& socket : sockets) {
    if (socket.bone.starts_with('$'))
      socket.bone = scalar_text(notify_property(notify, socket.bone, socket.place));
  }
  return sockets;
}

void require_sockets(const PlayedAsset& played, std::span<const BoneSocket> sockets) {
  for (const BoneSocket& socket : sockets) {
    const auto fault = fault_of({}, [&] { std::ignore = played.node_of(socket); });
    if (!fault) continue;
    throw InputError(
        rules::missing_animation, socket.place,
        fmt::format("the hit uses {}, which is on neither {} nor any weapon that was found",
                    quote(socket.bone), played.body->file.stem()),
        "Name the mesh or Blueprint that has it with --weapon or --mesh. " + fault->hint);
  }
}

std::optional<double> given_radius(const Setting& rule, const NotifyFacts& notify) {
  const auto radius = keys<HitKeys>().radius.find(rule);
  if (!radius) return std::nullopt;
  if (radius->kind() != ValueKind::string || !radius->text().starts_with('$'))
    return radius->number(not_negative);
  const double stated =
      notify_property(notify, radius->text(), radius->place()).number().value_or(-1);
  if (!(stated >= 0 && stated < largest_stored))
    radius->fail("that property is no size", "Name one that holds centimetres.");
  return stated;
}

HitTest find_test(const Loader& loader, PlayedAsset& played, const RuledHit& ruled,
                  const NotifyFacts& notify, std::span<const BoneSocket> sockets) {
  const auto& key = keys<HitKeys>();
  if (const auto component = key.component.in(ruled.rule)) {
    const std::size_t node = played.node_of(sockets.front());
    if (!played.rig.nodes()[node].component.collision_shape())
      component->fail(quote(component->text()) + " is no box, sphere or capsule component",
                      "Name it with --start instead.");
    return component_test(played, node);
  }
  std::optional<HitTest> known = plugin_test(notify, played);
  const bool ends_given = key.start.in(ruled.rule).has_value();
  if (known && !ends_given) return *known;
  HitTest test = known && !known->is_component ? *known : HitTest();
  if (!sockets.empty()) {
    test.start = sockets.front();
    test.end = sockets.back();
  }
  const bool sized = (known && !known->is_component) || key.radius.in(ruled.rule);
  if (!ends_given && sockets.size() < 2 && ruled.hit.form == HitForm::one_test &&
      !key.ahead.in(ruled.rule) && take_forward_sweep(loader, played, test))
    return test;
  if (sockets.empty()) test = guess_striker(played, ruled.hit);
  if (!test.is_component && !sized) guess_radius(loader, played, notify, test);
  if (!sockets.empty() && !known && !ends_given && !key.method.in(ruled.rule) &&
      ruled.hit.form != HitForm::one_test) {
    test.findings.push_back(
        make_finding(rules::attack_guessed, played.timeline->asset->file.place(),
                     "the notify names its sockets, but not how it traces, so the shape is tested "
                     "where it is at a tick",
                     "If the game sweeps from the tick before, say so with --method points."));
  }
  if (const auto reach = stated_number(notify.values(), "offset extension length distance range");
      reach && sockets.size() == 1 && !ends_given && !key.ahead.in(ruled.rule)) {
    test.findings.push_back(make_finding(
        rules::attack_guessed, played.timeline->asset->file.place(),
        fmt::format("the notify's {}, {}, is left out, since only code says which way it goes",
                    reach->property, length_text(reach->value)),
        fmt::format("Give it with --ahead, or as in --start {0} --end {0}:{1},0,0.",
                    test.start.bone, rounded(reach->value))));
  }
  return test;
}

void apply_rule(const Setting& rule, const NotifyFacts& notify, HitTest& test) {
  const auto& key = keys<HitKeys>();
  if (const auto radius = given_radius(rule, notify)) {
    if (test.hit_box.detection == Detection::box) {
      key.radius.at(rule).fail(quote(test.start.bone) + " is a box, and has no radius",
                               "Describe a blade in its place with --start and --end.");
    }
    if (test.hit_box.detection != Detection::capsule) test.set_radius(*radius);
    test.hit_box.radius = test.method.amount = *radius;
  }
  test.ahead = key.ahead.value_or(rule, test.ahead);
  if (const auto method = key.method.find(rule))
    test.method = read_trace_method(*method, test.hit_box);
  test.hit_box.interpolation_steps = key.steps.of(rule);
  test.hit_box.interpolate = test.hit_box.interpolation_steps > 0;
}

/// Its laps, within its section, and no further than halfway to another hit.
Interval span_of(const Timeline& timeline, std::span<const RuledHit> hits, Interval window) {
  constexpr double slack = 1e-3;
  Interval span{0, timeline.asset->length};
  const auto stop_at = [&](double position) {
    if (position <= window.low + slack) span.low = std::max(span.low, position);
    if (position >= window.high - slack && position > window.low + slack)
      span.high = std::min(span.high, position);
  };
  for (const Lap& lap : timeline.laps) stop_at(lap.positions.low);
  for (const RuledHit& other : hits) {
    if (other.hit.window.high < window.low) stop_at(mix(other.hit.window.high, window.low, 0.5));
    if (other.hit.window.low > window.high) stop_at(mix(other.hit.window.low, window.high, 0.5));
  }
  return {std::min(span.low, window.low), std::max(span.high, window.high)};
}

}  // namespace

double play_rate_of(const Timeline& timeline, const Setting& rule) {
  const double rate = timeline.asset->rate_scale * keys<HitKeys>().play_rate.of(rule);
  if (rate >= 0.001 && rate <= 1000) return rate;
  throw InputError(rules::bad_asset, timeline.asset->file.place(),
                   fmt::format("it plays at a rate of {}", rounded(rate, 4)),
                   "hitcheck follows an attack that plays forward, at a rate from 0.001 to 1,000.");
}

AssetAttack read_asset_attack(const Loader& loader, const TimelinePtr& timeline,
                              std::span<const RuledHit> hits, std::size_t index,
                              std::optional<Interval> also) {
  const RuledHit& ruled = hits[index];
  const HitNotify& hit = ruled.hit;
  const FileRef& file = timeline->asset->file;
  const NotifyFacts notify(loader, *timeline, hit.event);
  const std::vector<BoneSocket> sockets = named_sockets(ruled.rule, notify, file.place());
  std::vector<std::string> needed(sockets.size());
  std::ranges::transform(sockets, needed.begin(), &BoneSocket::bone);
  const bool armed = (hit.event == nullptr || !describes_its_test(*hit.event)) &&
                     !words_of_hit(*timeline, hit).has_any("punch punches kick kicks unarmed fist");
  Attacker attacker =
      find_attacker(loader, timeline, read_performer(loader, ruled.rule, file), needed, armed);
  PlayedAsset& played = attacker.played;
  require_sockets(played, sockets);
  HitTest test = find_test(loader, played, ruled, notify, sockets);
  apply_rule(ruled.rule, notify, test);
  // A weapon that was found, but that the test does not touch, is no part of the attack.
  if (attacker.guessed_weapon && played.weapon &&
      !played.rig.nodes()[played.node_of(test.start)].full_name().starts_with(
          played.weapon->stem())) {
    played.weapon.reset();
    played.weapon_socket.clear();
  }

  const double rate = play_rate_of(*timeline, ruled.rule);
  const Interval span = span_of(*timeline, hits, hit.window);
  const Interval used = also.value_or(hit.window);
  const double beyond = rate / 2;  // As far as a late tick or a wider window may go.
  auto animation = std::make_shared<const Animation>(played.animation(
      {std::min(span.low, used.low) - beyond, std::max(span.high, used.high) + beyond}, used));
  std::vector<Finding> findings = attack_warnings(attacker, ruled, test, rate);
  findings.insert(findings.end(), test.findings.begin(), test.findings.end());
  findings.insert(findings.end(), animation->findings.begin(), animation->findings.end());
  test.findings = std::move(findings);
  const BonePose mesh = mesh_offset(played.character.get());
  const MontageSection* section = timeline->section_at(hit.window.low);
  return {{file, hit.pattern, hit.form, section == nullptr ? "" : section->name,
           played.character ? std::optional(played.character->file()) : std::nullopt,
           played.body->file, played.weapon, played.weapon_socket},
          test,
          {std::move(animation), test.start, test.end, file.place(), test.ahead},
          {mesh.translation, rotator_of(axes_of(mesh.rotation)), mesh.scale},
          hit.window,
          span,
          rate};
}

}  // namespace hitcheck
