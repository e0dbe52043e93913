#pragma once

#include "core/setting.h"
#include "model/montage.h"

namespace hitcheck {

/// Without its swing and shape, which may need files.
Notify read_notify(const Setting& setting);

}  // namespace hitcheck
