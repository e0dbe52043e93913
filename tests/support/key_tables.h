// The manual's tables of keys, written from the keys' declarations.
#pragma once

#include <map>
#include <string>

#include "load/keys/key.h"

namespace hitcheck::test {

/// Every sort of object that a scenario, a profile or a montages file can hold, by its title.
std::map<std::string, const ObjectKeys*> declared_objects();

/// By an object's title, the link to its table, such as `melee.md#swing`.
using KeyLinks = std::map<std::string, std::string>;

/// One Markdown table of the keys that these objects declare themselves.
std::string key_table(std::span<const ObjectKeys* const> objects, const KeyLinks& links);

}  // namespace hitcheck::test
