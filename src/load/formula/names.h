// What a name in an expression stands for.
#pragma once

#include "model/formula/expression.h"

namespace hitcheck {

using NamePath = std::vector<std::string>;

/// The term that reads a name such as `attacker.Armor`, which joins the vocabulary if it is new.
/// `lines` are those that it may name. Throws InputError for a name that can mean nothing.
Term term_named(const NamePath& path, const Place& place, Vocabulary& names,
                std::span<const std::size_t> lines);

/// The index of an attribute, which joins the vocabulary if it is new.
std::size_t attribute_index(const NamePath& path, const Place& place, Vocabulary& names);

/// Whether two spellings name one column.
bool same_path(std::span<const std::string> a, std::span<const std::string> b);

/// The steps of `Damage.Min` or `Hits[0].Power`.
NamePath split_path(std::string_view text);

}  // namespace hitcheck
