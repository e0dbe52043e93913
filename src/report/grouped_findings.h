// One message in place of many findings with one cause. Only JSON keeps them all.
#pragma once

#include <span>
#include <vector>

#include "hitcheck/finding.h"

namespace hitcheck {

/// Joins the findings of a rule that share a `group`, and those that have no line and say the same
/// about one file. Each message stands where its first finding stood.
std::vector<Finding> grouped(std::span<const Finding> findings);

}  // namespace hitcheck
