#include "combat/sim/hit_windows.h"

#include "combat/sim/apply_damage.h"
#include "geometry/trig.h"
#include "hit/tick_checks.h"
#include "hit/time_of_impact.h"

namespace hitcheck::combat {
namespace {

bool lists(const std::vector<std::size_t>& fighters, std::size_t fighter) {
  return std::ranges::find(fighters, fighter) != fighters.end();
}

const HitWindow& window_of(const FighterState& self, const OpenWindow& open) {
  return self.ability(self.cast.slot).windows[open.index];
}

bool within_radius(const FighterState& self, const FighterState& other, double radius) {
  const Vec2 apart = (other.location() - self.location()).xy();
  const double reach = radius + other.is.hurtbox.extent;
  return other.alive && other.index != self.index && dot(apart, apart) <= reach * reach;
}

void add_possible_contact(OpenWindow& open, const FighterState& self, const FighterState& victim,
                          Interval time) {
  const Axes back = self.stance.transform.axes.transposed();
  const PossibleContact contact{
      victim.index,
      time,
      {back * victim.stance.transform.axes, back * (victim.location() - self.location())}};
  const auto last =
      std::ranges::find(open.possible_contacts.rbegin(), open.possible_contacts.rend(),
                        victim.index, &PossibleContact::victim);
  if (last != open.possible_contacts.rend() && last->time.high == time.low &&
      last->victim_place.origin == contact.victim_place.origin &&
      last->victim_place.axes.x == contact.victim_place.axes.x) {
    last->time.high = time.high;
  } else {
    open.possible_contacts.push_back(contact);
  }
}

/// The part of the window from the last tick until `time`.
Interval stretch_until(const HitWindow& window, const OpenWindow& open, double time) {
  const double from = open.last ? open.last->time : window.time.low;
  return {from, std::max(std::min(time, window.time.high), from)};
}

/// Counts the swing as lost if, moving continuously, it touched an enemy that the game did not.
void judge(const Fight& fight, FighterState& self, OpenWindow& open) {
  const HitWindow& window = window_of(self, open);
  const Interval rest = stretch_until(window, open, self.montage_time(fight.now));
  const auto pending = [&](std::size_t victim) {
    return fight.fighters[victim].alive && !lists(open.recorded, victim) &&
           !lists(open.shielded, victim);
  };
  for (const std::size_t index : fight.around(self.location().xy(), window.radius)) {
    const FighterState& victim = fight.fighters[index];
    if (are_enemies(self, victim) && within_radius(self, victim, window.radius) && pending(index))
      add_possible_contact(open, self, victim, rest);
  }
  for (const PossibleContact& contact : open.possible_contacts) {
    if (!pending(contact.victim)) continue;
    const ImpactTarget target{[&](const HitVolume& volume, double /*time*/) {
      return fight.fighters[contact.victim].is.hurtbox.gap(contact.victim_place, volume);
    }};
    if (!time_of_impact(target, window.hit_box, *window.swing, contact.time).touches()) continue;
    ++self.score[Metric::swings_lost];
    ++self.score.skills[self.cast.slot].swings_lost;
    return fight.note(self, self.cast.request.skill, events::Lost{contact.victim, window.attack});
  }
}

template <class Predicate>
void close_where(const Fight& fight, FighterState& self, Predicate closes) {
  for (OpenWindow& open : self.windows) {
    if (closes(open)) judge(fight, self, open);
  }
  std::erase_if(self.windows, closes);
}

/// A sweep stops at the first body that it runs into. Leaves those that it reaches.
void drop_shielded(const Fight& fight, const Trace& trace, std::vector<std::size_t>& touched,
                   OpenWindow& open) {
  std::vector<double> entries;
  double first = infinity;
  for (const std::size_t body : touched) {
    const FighterState& other = fight.fighters[body];
    entries.push_back(other.is.hurtbox.entry_of(other.stance.transform, trace));
    if (entries.back() > 0) first = std::min(first, entries.back());
  }
  std::size_t kept = 0;
  for (std::size_t i = 0; i < touched.size(); ++i) {
    if (entries[i] <= first) {
      touched[kept++] = touched[i];
    } else if (!lists(open.shielded, touched[i])) {
      open.shielded.push_back(touched[i]);
    }
  }
  touched.resize(kept);
}

void run_check(Fight& fight, FighterState& self, OpenWindow& open, const HitCheck& check,
               std::span<const std::size_t> near) {
  std::vector<std::size_t> touched;
  for (const std::size_t body : near) {
    if (fight.fighters[body].alive && fight.fighters[body].is_touched_by(check.volume))
      touched.push_back(body);
  }
  if (touched.size() > 1 && check.sweep) drop_shielded(fight, *check.sweep, touched, open);
  for (const std::size_t body : touched) {
    if (lists(open.recorded, body)) continue;
    open.recorded.push_back(body);
    FighterState& victim = fight.fighters[body];
    const bool weak_point =
        victim.is.hurtbox.touches_weak_point(victim.stance.transform, check.volume);
    note_wall(fight, self, victim, self.cast.slot);
    apply_damage(fight, self, victim,
                 {self.cast, window_of(self, open).attack, weak_point, 1, open.serial});
  }
}

Pose pose_in_world(const Fight& fight, const HitWindow& window, double time, const Stance& stance) {
  const Pose& own = fight.poses.pose(*window.swing, time);
  return {stance.transform * own.start, stance.transform * own.end,
          own.rotation + Rotator{0, stance.yaw, 0}};
}

Tick with_pose(const Fight& fight, const HitWindow& window, OpenWindow::Moment& moment) {
  if (!moment.pose) moment.pose = pose_in_world(fight, window, moment.time, moment.stance);
  return {moment.time, *moment.pose};
}

/// A fighter is taken to move and turn evenly from one tick to the next.
Stance stance_between(const OpenWindow::Moment& from, const OpenWindow::Moment& to, double time) {
  if (time >= to.time) return to.stance;
  const double share = (time - from.time) / (to.time - from.time);
  const double yaw = from.stance.yaw + normalize_axis(to.stance.yaw - from.stance.yaw) * share;
  return {{axes_of(Rotator{0, yaw, 0}), mix(from.stance.location(), to.stance.location(), share)},
          yaw};
}

/// Whether any of the bodies that are near reaches into the box.
bool may_touch(const Fight& fight, const Aabb& swept) {
  const Rect area = swept.footprint();
  return std::ranges::any_of(fight.near, [&](std::size_t index) {
    const FighterState& other = fight.fighters[index];
    const Vec2 centre = other.location().xy();
    const Vec2 apart = centre - Vec2{std::clamp(centre.x, area.low.x, area.high.x),
                                     std::clamp(centre.y, area.low.y, area.high.y)};
    const double reach = other.is.hurtbox.extent + 1;
    return dot(apart, apart) <= reach * reach;
  });
}

void run_checks(Fight& fight, FighterState& self, OpenWindow& open, OpenWindow::Moment& now) {
  const HitWindow& window = window_of(self, open);
  OpenWindow::Moment& before = open.last ? *open.last : now;
  const Tick tick = with_pose(fight, window, now);
  // With interpolation off, the last tick's pose is not worth finding.
  const bool looks_back =
      open.last && (window.method.type != TraceMethod::Type::blend || window.hit_box.interpolate);
  const Tick last = looks_back ? with_pose(fight, window, before) : tick;
  if (window.method.type == TraceMethod::Type::blend && looks_back &&
      !may_touch(fight, blend_bounds(window.hit_box, last.pose, tick.pose)))
    return;
  const auto true_pose = [&](double time) {
    return pose_in_world(fight, window, time, stance_between(before, now, time));
  };
  checks_of_tick(window.hit_box, window.method, looks_back ? &last : nullptr, tick,
                 std::cref(true_pose), fight.checks);
  for (const HitCheck& check : fight.checks) run_check(fight, self, open, check, fight.near);
}

void test_window(Fight& fight, FighterState& self, OpenWindow& open) {
  const HitWindow& window = window_of(self, open);
  OpenWindow::Moment tick{self.montage_time(fight.now), self.stance};
  const double radius =
      window.radius + (open.last ? length(self.location() - open.last->stance.location()) : 0);
  // Only an enemy that is not yet recorded makes it worth finding the pose.
  std::vector<std::size_t>& near = fight.near;
  near.clear();
  bool anyone_new = false;
  for (const std::size_t index : fight.around(self.location().xy(), radius)) {
    const FighterState& other = fight.fighters[index];
    if (!within_radius(self, other, radius)) continue;
    near.push_back(index);
    if (!are_enemies(self, other) || lists(open.recorded, index)) continue;
    anyone_new = true;
    add_possible_contact(open, self, other, stretch_until(window, open, tick.time));
  }
  if (anyone_new) run_checks(fight, self, open, tick);
  open.last = tick;
}

}  // namespace

void open_window(const Fight& fight, FighterState& self, std::size_t window) {
  if (!self.casting) return;
  const std::size_t attack = self.ability(self.cast.slot).windows[window].attack;
  close_where(fight, self, [&](const OpenWindow& open) {
    return attack == 0 || window_of(self, open).attack == attack;
  });
  const auto serial = static_cast<std::size_t>(++self.score[Metric::swings]);
  ++self.score.skills[self.cast.slot].swings;
  self.windows.push_back({window, serial});
  fight.note(self, self.cast.request.skill, events::Opened{attack, serial});
}

void close_window(const Fight& fight, FighterState& self, std::size_t window) {
  const std::size_t attack = self.ability(self.cast.slot).windows[window].attack;
  close_where(fight, self,
              [&](const OpenWindow& open) { return window_of(self, open).attack == attack; });
}

void close_windows(const Fight& fight, FighterState& self) {
  close_where(fight, self, [](const OpenWindow& /*open*/) { return true; });
}

void test_windows(Fight& fight, FighterState& self) {
  if (!self.ticked) return;
  for (OpenWindow& open : self.windows) test_window(fight, self, open);
  close_where(fight, self,
              [&](const OpenWindow& open) { return window_of(self, open).time.size() <= 0; });
}

}  // namespace hitcheck::combat
