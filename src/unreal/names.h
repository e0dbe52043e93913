// How Unreal compares the names of rows, fields, enum entries and assets.
#pragma once

#include <optional>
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

/// `/Game/A/B` for `/Game/A/B.B:Inner`.
inline std::string_view package_of(std::string_view path) {
  return path.substr(0, path.find('.'));
}

/// A C++ type as the engine names it: `/Script/Module.Type`, or `/Script/Module.Type:Member`.
struct ScriptType {
  std::string_view module;
  std::string_view type;
  std::string_view member;
};

/// Nothing for any other path. A class's default object stands for the class.
std::optional<ScriptType> script_type_of(std::string_view path);

/// Whether the text is empty or `None`.
bool is_none(std::string_view text);

}  // namespace hitcheck
