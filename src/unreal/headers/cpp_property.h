// One UPROPERTY declaration.
#pragma once

#include "unreal/headers/schema.h"
#include "unreal/headers/token_cursor.h"

namespace hitcheck {

/// From the macro's arguments and the declaration up to its semicolon. Nothing if it has no name
/// that we can find; a type that we do not know stays a mere name.
std::optional<Property> read_property(TokenCursor specifiers, TokenCursor declaration);

/// The value of `key` among a macro's arguments, at any depth; empty if it has none.
std::optional<std::string> specifier(TokenCursor specifiers, std::string_view key);

}  // namespace hitcheck
