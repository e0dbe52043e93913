#include "core/version.h"

namespace hitcheck {

std::string_view program_version() {
  return HITCHECK_VERSION;
}

}  // namespace hitcheck
