#include "load/attacks/guess_test.h"

#include <fmt/core.h>

#include "core/add_unique.h"
#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "load/animation/strikers.h"
#include "unreal/actors/trace_nodes.h"
#include "unreal/package/property_text.h"
#include "unreal/project/asset_catalog.h"

namespace hitcheck {
namespace {

void add_guess(HitTest& test, const FileRef& file, std::string message, std::string hint) {
  test.findings.push_back(
      make_finding(rules::attack_guessed, file.place(), std::move(message), std::move(hint)));
}

/// The file that a guess about the rig is best shown at.
const FileRef& holder_of(const PlayedAsset& played) {
  if (played.weapon) return *played.weapon;
  return played.character ? played.character->file() : played.body->file;
}

/// Round an instant, a tenth of a second.
double travel_of(const Animation& animation, std::size_t node, Interval window) {
  constexpr int samples = 12;
  if (window.size() == 0) window = {window.low - 0.08, window.high + 0.02};
  const SwingPtr swing = clip_swing(animation.skeleton, animation.clip, {node}, {node});
  const auto at = [&](int i) {
    return swing->at(mix(window.low, window.high, 1.0 * i / samples)).end;
  };
  double travel = 0;
  for (int i = 0; i < samples; ++i) travel += length(at(i + 1) - at(i));
  return travel;
}

/// Keeps those that `fits`, unless none does.
template <class Guess, class Fits>
void prefer(std::vector<Guess>& guesses, Fits fits) {
  if (std::ranges::any_of(guesses, fits)) std::erase_if(guesses, std::not_fn(fits));
}

std::vector<Striker> likely_strikers(const PlayedAsset& played, const HitNotify& hit) {
  const Rig& rig = played.rig;
  std::vector<Striker> strikers = find_strikers(rig);
  const auto is_on = [&](std::string_view words) {
    return [&rig, words](const Striker& striker) {
      const auto bone = rig.bone_of(striker.start);
      return bone && NameWords(rig.nodes()[*bone].name).has_any(words);
    };
  };
  const NameWords said = words_of_hit(*played.timeline, hit);
  if (hit.form == HitForm::one_test)
    prefer(strikers, [](const Striker& striker) { return striker.kind == Striker::Kind::point; });
  if (said.has_any("kick kicks")) prefer(strikers, is_on(words::leg));
  if (said.has_any("punch punches fist")) prefer(strikers, is_on(words::arm));
  if (played.weapon)
    prefer(strikers, [&](const Striker& striker) {
      return rig.nodes()[striker.start].full_name().starts_with(played.weapon->stem());
    });
  if (strikers.empty()) return strikers;
  const Striker::Kind best = std::ranges::max(strikers, {}, &Striker::kind).kind;
  prefer(strikers, [&](const Striker& striker) { return striker.kind == best; });
  for (const std::string_view side : {words::left, words::right}) {
    if (NameWords(hit.pattern).has_any(side)) prefer(strikers, is_on(side));
  }
  return strikers;
}

HitTest bounds_test(PlayedAsset& played, std::size_t node) {
  const Aabb bounds = played.rig.nodes()[node].mesh->bounds.value_or(Aabb());
  const std::size_t centre = played.rig.add({RigNode::Kind::component,
                                             played.rig.nodes()[node].full_name(),
                                             "Bounds",
                                             node,
                                             {.translation = bounds.centre()}});
  return shape_test(played, centre, Box{(bounds.high - bounds.low) / 2});
}

std::vector<Stated<double>> radii_in_code(const Loader& loader, const FileRef& home,
                                          const std::string& socket, const ClassChain& notify) {
  std::vector<Stated<double>> radii;
  const auto project = UnrealProject::around(loader, home.path);
  for (const auto& [type, code] : project->code_classes()) {
    if (code.trace_radii.empty()) continue;
    const StructValue defaults = class_defaults(loader, home, {.native = {type}});
    const bool has_socket = std::ranges::any_of(defaults.members, [&](const NamedValue& member) {
      return equal_ignoring_case(scalar_text(member.value), socket);
    });
    if (!has_socket && !code.words.contains(lower(socket)) && !notify.derives_from(type)) continue;
    for (const auto& radius : code.trace_radii) {
      const auto* member = std::get_if<std::string>(&radius);
      const PropertyValue* value = member == nullptr ? nullptr : defaults.find(*member);
      if (member == nullptr || value != nullptr)
        radii.push_back({value == nullptr ? std::get<double>(radius) : value->number().value_or(0),
                         "the C++ of " + type});
    }
  }
  return radii;
}

/// Of the sphere traces in the C++ classes and the Blueprints that mention a socket or the notify's
/// class, and in those that this class is or uses. Where some of these are named for attacks, the
/// others trace for something else.
std::vector<Stated<double>> radii_near(const Loader& loader, const FileRef& home,
                                       const std::string& socket, const ClassChain& notify) {
  std::vector<Stated<double>> radii = radii_in_code(loader, home, socket, notify);
  const auto catalog = AssetCatalog::around(loader, home);
  std::set<std::size_t> used;
  if (const auto own =
          notify.blueprints.empty() ? std::nullopt : catalog->index_of(notify.blueprints.front())) {
    used.insert(*own);
    used.insert(catalog->entries()[*own].uses.begin(), catalog->entries()[*own].uses.end());
  }
  for (std::size_t index = 0; index < catalog->entries().size(); ++index) {
    const CatalogEntry& entry = catalog->entries()[index];
    if (!entry.traces_spheres ||
        !(used.contains(index) ||
          class_words(loader, home, {{entry.file}}).contains(lower(socket))))
      continue;
    for (const double radius : typed_trace_radii(loader, entry.file))
      radii.push_back({radius, entry.file.stem()});
  }
  std::erase_if(radii, [](const Stated<double>& radius) {
    constexpr double widest_blow = 200;
    return !(radius.value > 0 && radius.value <= widest_blow);
  });
  prefer(radii, [](const Stated<double>& radius) {
    const NameWords name(radius.property);
    return name.has_any(words::blow) || name.has_any(words::weapon) || name.has_any(words::test);
  });
  return radii;
}

}  // namespace

NameWords words_of_hit(const Timeline& timeline, const HitNotify& hit) {
  return NameWords(hit.pattern + " " + timeline.asset->file.stem());
}

HitTest component_test(const PlayedAsset& played, std::size_t node) {
  const RigNode& own = played.rig.nodes()[node];
  HitTest test = shape_test(played, node, own.component.collision_shape().value_or(Box()));
  if (!own.component.is_known && !own.component.has_size()) {
    add_guess(test, holder_of(played),
              fmt::format(
                  "only C++ that is not at hand could size {}, so it has the engine's default size",
                  quote(own.name)),
              "Describe it with --start, --end and --radius.");
  }
  return test;
}

HitTest guess_striker(PlayedAsset& played, const HitNotify& hit) {
  const std::vector<Striker> strikers = likely_strikers(played, hit);
  if (strikers.empty()) {
    throw InputError(
        rules::invalid_setting, played.body->file.place(),
        "no bone, socket or component has a name that suggests that it hits",
        "Name the weapon's ends with --start and --end. hitcheck inspect lists the bones.");
  }
  const Animation animation = played.animation(hit.window, hit.window);
  const Striker striker = std::ranges::max(
      strikers, {}, [&](const Striker& own) { return travel_of(animation, own.end, hit.window); });
  const auto name_of = [&](std::size_t node) { return played.rig.nodes()[node].full_name(); };
  HitTest test{.start = {name_of(striker.start)}, .end = {name_of(striker.end)}};
  std::string what = fmt::format("a trace from {} to {} at each tick", quote(test.start.bone),
                                 quote(test.end.bone));
  if (striker.kind == Striker::Kind::point) what = "a sphere at " + quote(test.start.bone);
  if (striker.kind == Striker::Kind::limb)
    what = fmt::format("a sphere at {}, since no weapon or hit shape was found",
                       quote(test.start.bone));
  if (striker.kind == Striker::Kind::mesh) {
    what = fmt::format("an overlap of the bounds of {}, which has no sockets or hit shape",
                       quote(test.start.bone));
    test = bounds_test(played, striker.start);
  }
  if (striker.kind == Striker::Kind::component) {
    what = "an overlap of " + quote(test.start.bone);
    test = component_test(played, striker.start);
  }
  test.guessed_place = striker.kind != Striker::Kind::mesh;
  std::vector<std::string> others;
  for (const Striker& other : strikers) {
    if (other.start != striker.start && other.kind != Striker::Kind::limb)
      add_unique(others, name_of(other.start));
  }
  add_guess(
      test, holder_of(played),
      "no asset says what is tested, so it is taken to be " + what +
          (others.empty() ? "" : fmt::format("; it moves further than {}", listed(others, 4))),
      R"(Say otherwise with --start and --end, --component, --weapon or --method, or once in "hits".)");
  return test;
}

bool take_forward_sweep(const Loader& loader, const PlayedAsset& played, HitTest& test) {
  constexpr std::string_view of_attack = "attack melee trace hit";
  const FileRef& file = holder_of(played);
  std::vector<StructValue> sources;
  if (played.character) sources.push_back(class_defaults(loader, file, played.character->chain));
  // The numbers may be in any class, if some class sweeps ahead of an actor.
  const auto project = UnrealProject::around(loader, played.timeline->asset->file.path);
  const bool sweeps_ahead = std::ranges::any_of(project->code_classes(), [](const auto& named) {
    const std::set<std::string>& said = named.second.words;
    return said.contains("getactorforwardvector") && said.contains("makesphere");
  });
  for (const auto& [name, code] : project->code_classes()) {
    if (sweeps_ahead) sources.push_back(code.values);
  }
  std::optional<Stated<double>> radius;
  std::optional<Stated<double>> range;
  for (const StructValue& values : sources) {
    if (!radius) radius = stated_number(values, "radius", of_attack);
    if (!range && radius) range = stated_number(values, "range distance", of_attack);
  }
  if (!radius || !range) return false;
  test.guessed_place = test.start.bone.empty();
  test.guessed_size = true;
  if (test.guessed_place) test.start = test.end = {std::string(Rig::actor_node)};
  test.set_radius(radius->value);
  test.ahead = range->value;
  test.fields.size = radius->property;
  add_guess(
      test, file,
      fmt::format("no asset says what is tested, so it is taken to be a sphere of {} ({}), swept "
                  "ahead from {} by {} ({})",
                  radius->property, length_text(radius->value), quote(test.start.bone),
                  range->property, length_text(range->value)),
      R"(Say otherwise with --start, --ahead and --radius, or once in "hits".)");
  return true;
}

void guess_radius(const Loader& loader, const PlayedAsset& played, const NotifyFacts& notify,
                  HitTest& test) {
  if (const auto stated = stated_number(notify.values(), "radius")) {
    test.fields.size = stated->property;
    return test.set_radius(stated->value);
  }
  const FileRef& file = played.timeline->asset->file;
  const std::vector<Stated<double>> radii =
      radii_near(loader, file, played.rig.nodes()[played.node_of(test.start)].name, notify.chain());
  const bool is_blade = test.start.bone != test.end.bone;
  const double usual = is_blade ? 5 : 15;
  // Where there are several, the blade's is the thinnest.
  const Stated<double> chosen =
      radii.empty() ? Stated<double>{usual}
                    : std::ranges::min(radii, {}, [&](const Stated<double>& radius) {
                        return is_blade ? radius.value : -radius.value;
                      });
  test.set_radius(chosen.value);
  test.guessed_size = true;
  add_guess(test, holder_of(played),
            radii.empty() ? fmt::format("the radius is in no asset, and is taken to be {}",
                                        length_text(usual))
                          : fmt::format("the radius is taken to be {}, as in a sphere trace of {}",
                                        length_text(chosen.value), chosen.property),
            "Give the game's own with --radius, where 0 is a line.");
}

}  // namespace hitcheck
