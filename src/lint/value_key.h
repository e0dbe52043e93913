#pragma once

#include <string>
#include <string_view>

namespace hitcheck::linting {

/// Equal for two spellings of one value: `1.0` and `1`, `Fire` and `EElement::fire`.
std::string value_key(std::string_view text);

}  // namespace hitcheck::linting
