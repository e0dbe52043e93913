#include "batch/kinds.h"

#include "collider/kind.h"
#include "combat/kind.h"
#include "damage/kind.h"
#include "melee/kind.h"
#include "projection/kind.h"
#include "ripple/kind.h"
#include "sight/kind.h"

namespace hitcheck::batch {

const std::vector<ScenarioKind>& scenario_kinds() {
  static const std::vector<ScenarioKind> kinds{
      sight::kind(),  melee::kind(),    projection::kind(), damage::kind(),
      combat::kind(), collider::kind(), ripple::kind(),     combat::tournament_kind()};
  return kinds;
}

}  // namespace hitcheck::batch
