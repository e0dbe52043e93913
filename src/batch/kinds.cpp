#include "batch/kinds.h"

#include "combat/kind.h"
#include "damage/kind.h"
#include "melee/kind.h"
#include "projection/kind.h"
#include "sight/kind.h"

namespace hitcheck::batch {

const std::vector<ScenarioKind>& scenario_kinds() {
  static const std::vector<ScenarioKind> kinds{sight::kind(), melee::kind(), projection::kind(),
                                               damage::kind(), combat::kind()};
  return kinds;
}

}  // namespace hitcheck::batch
