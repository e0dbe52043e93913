#include "load/attacks/hit_notifies.h"

#include "core/add_unique.h"
#include "core/glob.h"
#include "core/text.h"
#include "load/animation/name_words.h"
#include "unreal/names.h"
#include "unreal/package/property_text.h"

namespace hitcheck {
namespace {

constexpr std::string_view opening_words = "start begin enable activate on open";
constexpr std::string_view closing_words = "end stop disable deactivate off close finish finished";

/// The gameplay tags in a notify's properties, and the name that a Montage Notify sends.
void add_sent_names(const StructValue& values, std::vector<std::string>& names) {
  for (const auto& [name, value] : values.members) {
    if ((name == "TagName" || name == "NotifyName") && !is_none(scalar_text(value)))
      names.push_back(scalar_text(value));
    if (const auto* inner = value.as<StructValue>()) add_sent_names(*inner, names);
  }
}

bool matches_notify(std::string_view pattern, const NotifyEvent& event) {
  return std::ranges::any_of(
      labels_of(event), [&](const std::string& label) { return matches_glob(pattern, label); });
}

/// How much the words say that something is tested for hits; 0 if they speak of something else.
int hit_likeness(const NameWords& name) {
  constexpr std::string_view others =
      "trail trails sound sfx audio whoosh particle particles niagara fx vfx effect footstep step "
      "camera shake warp warping invulnerable invulnerability invincible iframe iframes immune "
      "react reaction rotate rotation turn input save reset next projectile shoot fire spawn equip "
      "unequip draw sheath sheathe holster attach cancel parry parryable parried block move "
      "movement clear reload throw cast buffer jump continue recover recovery armor ignore pawn "
      "capsule stamina cost charge charged loop interrupt";
  const bool tests = name.has_any(words::test);
  if (name.has_any(others) && !(tests && name.has_any("loop charge charged capsule spawn")))
    return 0;
  if (name.has_any("combo toggle enter exit mode stance") && !tests && !name.has_any("hit"))
    return 0;
  return (tests ? 4 : 0) + (name.has_any("hit hits impact") ? 3 : 0) +
         (name.has_any(words::blow) || name.has_any(words::weapon) ? 2 : 0);
}

struct Candidate {
  std::string label;
  int likeness = 0;
};

/// A notify that sends a tag or a name is known by that. Any other is known by its class.
Candidate candidate_of(const NotifyEvent& event) {
  constexpr int certain = 100;
  const std::string own_label =
      event.class_path.empty() ? event.name : std::string(object_name(event.class_path));
  if (describes_its_test(event)) return {own_label, certain};
  Candidate own{own_label, hit_likeness(NameWords(own_label))};
  std::vector<std::string> sent;
  add_sent_names(event.properties, sent);
  for (const std::string& label : sent) {
    const int likeness = hit_likeness(NameWords(label));
    if (likeness > 0 || own.likeness == 0) return {label, likeness};
  }
  return own;
}

/// One class that is placed twice, with a switch that is set in just one of the two.
bool switches_back(const NotifyEvent& first, const NotifyEvent& second) {
  const auto switches = [](const NotifyEvent& event) {
    std::string set;
    for (const auto& [name, value] : event.properties.members) {
      if (value.is<bool, EnumValue>() &&
          NameWords(name).has_any(
              "enable enabled active activate on start begin open collision state"))
        set += name + scalar_text(value);
    }
    return set;
  };
  return switches(first) != switches(second);
}

/// The pattern of the hit that the notify at `index` opens, if it opens one.
Candidate hit_opened_by(std::span<const NotifyEvent> events, std::size_t index) {
  const Candidate own = candidate_of(events[index]);
  const NameWords name(own.label);
  if (own.likeness == 0) return {};
  if (events[index].end) return {own.label, own.likeness + 1};
  if (name.has_any(closing_words)) return {};
  std::optional<Candidate> pair;
  for (const NotifyEvent& later : events.subspan(index + 1)) {
    const Candidate other = later.end ? Candidate() : candidate_of(later);
    const NameWords closer(other.label);
    const Candidate joined{own.label + ".." + other.label, own.likeness + 1};
    if (other.label == own.label && switches_back(events[index], later)) return joined;
    if (!closer.has_any(closing_words) || other.likeness == 0) continue;
    if (closer.without(closing_words) == name.without(opening_words) &&
        (name.has_any(opening_words) || name.has_any(words::test)))
      return joined;
    if (!pair && name.has_any(opening_words) && closer.has_any(words::test)) pair = joined;
  }
  // Alone, an "AttackStart" says only that the attack has begun.
  return pair.value_or(name.has_any(opening_words) && own.likeness <= 2 ? Candidate() : own);
}

}  // namespace

bool describes_its_test(const NotifyEvent& event) {
  return event.properties.find("MeleeTraceInfo") != nullptr ||
         event.properties.find("HitboxParameters") != nullptr;
}

std::vector<std::string> labels_of(const NotifyEvent& event) {
  std::vector<std::string> labels{event.name};
  if (!event.class_path.empty()) {
    const std::string name(object_name(event.class_path));
    labels.insert(labels.end(), {name, name + "_C", "U" + name, event.class_path});
    if (name.starts_with("AnimNotify")) labels.push_back(name.substr(name.find('_') + 1));
  }
  if (event.name.ends_with("_C")) labels.push_back(event.name.substr(0, event.name.size() - 2));
  add_sent_names(event.properties, labels);
  return labels;
}

std::vector<HitNotify> hits_matching(const Timeline& timeline, const std::string& pattern) {
  const std::size_t dots = pattern.find("..");
  std::vector<HitNotify> hits;
  for (const NotifyEvent& event : timeline.notifies) {
    if (!hits.empty() && !hits.back().is_closed) {
      if (!matches_notify(pattern.substr(dots + 2), event)) continue;
      hits.back().window.high = event.start;
      hits.back().is_closed = true;
    } else if (!matches_notify(pattern.substr(0, dots), event)) {
      continue;
    } else if (dots != std::string::npos) {
      hits.push_back({pattern,
                      HitForm::pair,
                      {event.start, std::max(timeline.asset->length, event.start)},
                      &event,
                      false});
    } else {
      hits.push_back({pattern,
                      event.end ? HitForm::state : HitForm::one_test,
                      {event.start, event.end.value_or(event.start)},
                      &event});
    }
  }
  return hits;
}

std::vector<std::string> guess_hit_patterns(const Timeline& timeline) {
  constexpr std::size_t most_notifies = 500;  // Pairing them takes the square of that.
  const NameWords animation(timeline.asset->file.stem());
  const bool is_reaction = animation.has_any(words::reaction) && !animation.has_any(words::blow);
  const auto events =
      std::span(timeline.notifies).first(std::min(timeline.notifies.size(), most_notifies));
  std::vector<std::string> patterns;
  int best = is_reaction ? 5 : 1;
  for (std::size_t index = 0; index < events.size(); ++index) {
    const Candidate hit = hit_opened_by(events, index);
    if (hit.likeness > best) patterns.clear();
    if (hit.likeness >= best) add_unique(patterns, hit.label);
    best = std::max(best, hit.likeness);
  }
  return patterns;
}

}  // namespace hitcheck
