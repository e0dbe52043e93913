// How Unreal compares the names of rows, fields, enum entries and assets.
#pragma once

#include <string>
#include <string_view>

namespace hitcheck {

/// The name as the importer keeps it: without blanks, commas and quote marks.
std::string imported_name(std::string_view name);

/// A Blueprint struct's field without the editor's suffix: `Damage_8_<32 hex digits>` is `Damage`.
std::string_view authored_name(std::string_view field);

/// Equal for two spellings of one field.
std::string field_key(std::string_view field);

/// `Fire` for `EElement::Fire`.
std::string_view entry_name(std::string_view text);

/// `/Game/A/B.B` for that path alone, or inside `Class'...'` with or without double quotes.
std::string_view object_path(std::string_view reference);

/// The last part of a reference's path, without a Blueprint class's `_C`. Empty for `None`.
std::string_view object_name(std::string_view reference);

/// Whether the text is empty or `None`.
bool is_none(std::string_view text);

}  // namespace hitcheck
