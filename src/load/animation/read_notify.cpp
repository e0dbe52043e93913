#include "load/animation/read_notify.h"

#include "load/animation/read_swing.h"

namespace hitcheck {
namespace {

struct NotifyForm {
  std::string_view name;
  NotifyType type;
  Setting::Keys keys;
};

const std::vector<NotifyForm>& notify_forms() {
  static const std::vector<NotifyForm> forms{
      {"melee", NotifyType::melee, {"type", "window", "attack", "swing", "shape", "radius"}},
      {"fire", NotifyType::fire, {"type", "time"}},
      {"end", NotifyType::end, {"type", "time"}},
      {"state", NotifyType::state, {"type", "time", "state"}},
      {"condition", NotifyType::condition, {"type", "time", "condition", "duration"}},
      {"movement", NotifyType::movement, {"type", "time", "length", "duration"}},
      {"combo", NotifyType::combo, {"type", "window", "skill"}},
      {"turn", NotifyType::turn, {"type", "time", "duration"}},
  };
  return forms;
}

}  // namespace

Notify read_notify(const Setting& setting) {
  const NotifyForm& form = setting.at("type").choice(notify_forms(), "notify type");
  setting.allow(form.keys);
  Notify notify{{.type = form.type}, setting.place()};
  if (form.type == NotifyType::melee || form.type == NotifyType::combo) {
    notify.time = read_window(setting.at("window"));
  } else {
    notify.time.low = notify.time.high = setting.at("time").number(not_negative);
  }
  notify.attack = static_cast<std::size_t>(setting.integer_or("attack", 0, not_negative));
  if (const auto state = setting.find("state"))
    notify.state = state->choice(action_states, "action state").value;
  if (form.type == NotifyType::condition)
    notify.condition = setting.at("condition").choice(condition_names, "condition").value;
  notify.duration = setting.number_or("duration", 0, not_negative);
  notify.radius = setting.number_or("radius", 0, not_negative);
  notify.length = setting.number_or("length", 300);
  if (form.type == NotifyType::combo) notify.skill = setting.at("skill").integer(positive);
  return notify;
}

}  // namespace hitcheck
