#include "model/skill.h"

namespace hitcheck {

bool Skill::deals(std::size_t attack) const {
  if (behaviour == nullptr || behaviour->delivery == Delivery::melee) return true;
  return attack == 0 && behaviour->delivery != Delivery::none &&
         behaviour->delivery != Delivery::heal;
}

}  // namespace hitcheck
