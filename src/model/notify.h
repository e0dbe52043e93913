// The events on a montage's timeline.
#pragma once

#include <array>
#include <cstddef>

#include "core/named.h"
#include "geometry/vector.h"

namespace hitcheck {

enum class NotifyType { melee, fire, end, state, condition, movement, combo, turn };

/// What a player may do.
enum class ActionState { normal, only_rotate, action, can_action, die, gliding };

inline constexpr auto action_states = std::to_array<Named<ActionState>>({
    {"normal", ActionState::normal},
    {"only_rotate", ActionState::only_rotate},
    {"action", ActionState::action},
    {"can_action", ActionState::can_action},
    {"die", ActionState::die},
    {"gliding", ActionState::gliding},
});

constexpr bool may_act(ActionState state) {
  return state == ActionState::normal || state == ActionState::can_action;
}
constexpr bool may_move(ActionState state) {
  return state == ActionState::normal || state == ActionState::action;
}

enum class Condition { invincible, hidden };

inline constexpr auto condition_names = std::to_array<Named<Condition>>(
    {{"invincible", Condition::invincible}, {"hidden", Condition::hidden}});

/// What a notify does. Each type reads only its own members.
struct NotifyEffect {
  NotifyType type = NotifyType::fire;
  Interval time;           ///< In montage time. A moment has no length.
  std::size_t attack = 0;  ///< An index into the skill's attacks.
  ActionState state = ActionState::normal;
  Condition condition = Condition::invincible;
  double duration = 0;  ///< Of a condition, where 0 is for good, or of a movement or turn.
  double length = 0;    ///< Of a movement.
  int skill = 0;        ///< Of a combo.

  /// By completing or cancelling it.
  [[nodiscard]] bool ends_cast() const {
    return type == NotifyType::end || (type == NotifyType::state && may_act(state));
  }
};

}  // namespace hitcheck
