// Whether two values mean the same to Unreal, however each is spelled.
#pragma once

#include "tables/table.h"
#include "unreal/headers/schema.h"

namespace hitcheck {

/// Whether it is blank, None, 0, false, or holds nothing else.
bool is_zero(Value value);

/// For two values of which at most one has members or items. An unknown one equals anything
/// in text, and in another asset only the same bytes.
/// `schema` may be null; with it, an enum entry also equals its number and its display name.
bool same_scalar(const Field& a, const Field& b, const Schema* schema);

/// Equal for all spellings of one key of a map.
std::string map_key(std::string_view key);

/// As the table shows it, on one line.
std::string value_text(const Field& field);

}  // namespace hitcheck
