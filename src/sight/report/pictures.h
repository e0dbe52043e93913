#pragma once

#include "load/scene/read_level.h"
#include "report/analysis.h"
#include "sight/sim/plane/view.h"

namespace hitcheck::sight {

/// One observer's fan over the truth, without and with edge finding.
std::string fan_picture(const Level& level, const View& view, const FanPair& fans,
                        const std::string& scenario);

/// The worst fans over the truth, then every true region, one picture for each eye height.
std::vector<Attachment> pictures_of(const Level& level, std::span<const View> views,
                                    const RunContext& context);

}  // namespace hitcheck::sight
