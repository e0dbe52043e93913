#pragma once

#include <string>
#include <string_view>

namespace hitcheck {

/// 32 hex digits, in lower case.
std::string md5_of(std::string_view bytes);

}  // namespace hitcheck
