#pragma once
// The words in the names of columns and tables.

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hitcheck::linting {

/// In lower case and in the singular: `next`, `skill` and `id` for `NextSkillIDs`. Digits are left
/// out.
std::vector<std::string> words_of(std::string_view name);

/// What a table or a struct lists, by its name: `skill` and `level` for `DT_SkillLevelTable`.
std::vector<std::string> subject_of(std::string_view name);

bool has_word(std::span<const std::string> words, std::initializer_list<std::string_view> any);

}  // namespace hitcheck::linting
