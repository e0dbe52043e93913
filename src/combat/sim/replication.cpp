#include "combat/sim/replication.h"

#include <utility>

#include "combat/sim/casting.h"
#include "combat/sim/costs.h"

namespace hitcheck::combat {
namespace {

template <class Message>
void post(const Fight& fight, FighterState& self, Path<Message>& path, Message message) {
  const Network network = fight.setup.network.value_or(Network());
  const double arrival =
      fight.real +
      std::max(network.latency + self.delays.uniform(-network.jitter, network.jitter), 0.0);
  path.emplace_back(path.empty() ? arrival : std::max(arrival, path.back().first),
                    std::move(message));
}

template <class Message, class Take>
void take_arrivals(const Fight& fight, Path<Message>& path, Take take) {
  for (; !path.empty() && path.front().first <= fight.real + instant; path.pop_front())
    take(path.front().second);
}

template <class Value>
void send_change(const Fight& fight, FighterState& self, Replicated<Value>& copy,
                 const Value& value) {
  if (value == copy.sent) return;
  copy.sent = value;
  post(fight, self, copy.path, value);
}

template <class Value>
void take_changes(const Fight& fight, Replicated<Value>& copy) {
  take_arrivals(fight, copy.path, [&](const Value& value) { copy.seen = value; });
}

/// The summary cannot tell Casting from PostCasting.
Phase coarse(Phase phase) {
  return phase == Phase::post_casting ? Phase::casting : phase;
}

Phase phase_in(const Client::Summary& summary, Slot slot, double now) {
  if (summary.casting == slot) return Phase::casting;
  return now + instant >= summary.cooldown_ends[slot] ? Phase::ready : Phase::cooling;
}

/// The state that was left at the end of the last tick has lasted until now.
void measure_disagreement(const Fight& fight, FighterState& self) {
  const Client& client = *self.client;
  const double then = fight.now - fight.step;
  bool copies = false;
  bool behind = false;
  for (Slot slot = 0; slot < self.skills.size(); ++slot) {
    const Phase summary = phase_in(client.summary.seen, slot, then);
    copies = copies || summary != coarse(client.objects.seen[slot]);
    behind = behind || summary != coarse(self.phase(slot, then));
  }
  self.score[Metric::copies_disagree_time] += copies ? fight.real_step : 0;
  self.score[Metric::view_behind_time] += behind ? fight.real_step : 0;
}

}  // namespace

void connect(FighterState& self, const Network& network) {
  self.client = std::make_unique<Client>();
  Client& client = *self.client;
  client.summary.sent.cooldown_ends.assign(self.skills.size(), -infinity);
  client.summary.seen = client.summary.sent;
  client.objects.seen = client.objects.sent = std::vector(self.skills.size(), Phase::ready);
  client.stamina.seen = client.stamina.sent = self.stamina;
  client.next_update = self.delays.uniform(0, network.update_interval);
}

bool seems_busy(const Fight& fight, const FighterState& self) {
  if (!self.client) return self.casting || !may_act(self.action);
  return self.client->summary.seen.casting || fight.now + instant < self.client->montage_ends;
}

bool seems_ready(const Fight& fight, const FighterState& self, Slot slot) {
  return (self.client ? phase_in(self.client->summary.seen, slot, fight.now)
                      : self.phase(slot, fight.now)) == Phase::ready;
}

double seeming_stamina(const FighterState& self) {
  return self.client ? self.client->stamina.seen : self.stamina;
}

bool submit(Fight& fight, FighterState& self, Request request) {
  request.made_at = fight.real;
  if (!self.client) return request_cast(fight, self, request);
  const auto slot = self.is.slot_of(request.skill);
  request.looked_fine = slot && !seems_busy(fight, self) && seems_ready(fight, self, *slot) &&
                        seeming_stamina(self) + instant >= stamina_needed(fight, self, *slot);
  fight.note(self, request.skill, events::Input{});
  post(fight, self, self.client->requests, request);
  return true;
}

void update_client(const Fight& fight, FighterState& self) {
  Client& client = *self.client;
  measure_disagreement(fight, self);
  take_changes(fight, client.summary);
  take_changes(fight, client.objects);
  take_changes(fight, client.stamina);
  take_arrivals(fight, client.multicasts, [&](const Cast& cast) {
    const Ability& ability = self.ability(cast.slot);
    const auto end =
        std::ranges::find_if(ability.cues, [](const Cue& cue) { return cue.effect.ends_cast(); });
    client.montage_ends =
        fight.now + (end == ability.cues.end() ? ability.length : end->time) / cast.play_rate;
    self.input_to_montage.add(fight.real - cast.request.made_at);
  });
}

void serve_requests(Fight& fight, FighterState& self) {
  take_arrivals(fight, self.client->requests,
                [&](const Request& request) { request_cast(fight, self, request); });
}

void replicate(const Fight& fight, FighterState& self) {
  Client& client = *self.client;
  if (std::exchange(client.announced, self.cast.serial) != self.cast.serial)
    post(fight, self, client.multicasts, self.cast);
  if (fight.real + instant < client.next_update) return;
  client.next_update += fight.setup.network.value_or(Network()).update_interval;
  Client::Summary summary;
  std::vector<Phase> phases;
  if (self.casting || self.jammed) summary.casting = self.cast.slot;
  for (Slot slot = 0; slot < self.skills.size(); ++slot) {
    summary.cooldown_ends.push_back(self.skills[slot].cooldown_end);
    phases.push_back(self.phase(slot, fight.now));
  }
  send_change(fight, self, client.summary, summary);
  send_change(fight, self, client.objects, phases);
  send_change(fight, self, client.stamina, self.stamina);
}

}  // namespace hitcheck::combat
