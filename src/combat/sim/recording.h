// All that happened in one fight, for its log and its pictures.
#pragma once

#include <variant>

#include "combat/sim/score.h"
#include "model/formula/evaluate.h"
#include "model/notify.h"

namespace hitcheck::combat {

namespace events {
struct Input {};  ///< A client sends a request.
struct Cast {
  std::size_t target;
};
struct Refused {
  Refusal reason;
  bool stale;
};
struct Paid {
  int item;  ///< 0 for stamina.
  double amount;
  double left;
};
struct Fired {};
struct Completed {};
struct Cancelled {
  std::string_view cause;
};
struct Opened {
  std::size_t attack;
  std::size_t window;  ///< Counts the fighter's windows from 1.
};
struct Lost {
  std::size_t victim;
  std::size_t attack;
};
struct Hit {
  std::size_t victim;
  std::size_t attack;
  std::size_t window;  ///< 0 unless it is a melee hit.
  double falloff;
  std::vector<Operand> lines;  ///< By the vocabulary's index.
  double damage;
  bool weak_point;
  double hp;
  double stamina;
  Vec3 place;
};
struct Immune {
  std::size_t victim;
  Condition condition;
};
struct Healed {
  double amount;
  std::size_t target;
};
struct Spent {
  std::size_t resource;
  double amount;
  double left;
};
struct Staggered {
  double duration;
};
struct Affected {
  std::size_t target;
  std::size_t effect;
  double stacks;  ///< 0 as it ends.
};
struct Ticked {
  std::size_t target;
  std::size_t effect;
  double damage;
  double hp;
};
struct Groggy {};
struct Died {
  std::size_t killer;
};
struct Entered {
  ActionState state;
};
struct Gained {
  Condition condition;
  double duration;
};
struct Granted {
  std::vector<int> skills;
};
}  // namespace events

struct Event {
  using Detail =
      std::variant<events::Input, events::Cast, events::Refused, events::Paid, events::Fired,
                   events::Completed, events::Cancelled, events::Opened, events::Lost, events::Hit,
                   events::Immune, events::Healed, events::Groggy, events::Died, events::Entered,
                   events::Gained, events::Granted, events::Spent, events::Staggered,
                   events::Affected, events::Ticked>;
  double time = 0;
  std::size_t tick = 0;
  std::size_t fighter = 0;
  int skill = 0;  ///< 0 where none is involved.
  Detail detail;
};

struct Sample {
  double time = 0;
  Vec2 place;
  double hp = 0;
  double stamina = 0;
};

struct Recording {
  static constexpr std::size_t most_events = 500'000;

  std::vector<Event> events;
  bool cut = false;                         ///< There were more events than that.
  std::vector<std::vector<Sample>> tracks;  ///< By fighter.
};

}  // namespace hitcheck::combat
