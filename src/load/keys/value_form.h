// What a key's value may look like. The JSON Schema and the manual's tables are written from this.
#pragma once

#include <limits>
#include <string_view>
#include <vector>

#include "core/setting.h"

namespace hitcheck {

class ObjectKeys;

using Words = std::vector<std::string_view>;

struct ValueForm {
  enum class Kind {
    any,
    null,
    boolean,
    number,
    integer,
    text,
    words,
    tuple,
    list,
    map,
    object,
    either
  };

  Kind kind = Kind::any;
  std::string_view label;  ///< Such as `[x, y, z]` for a tuple, or what a word or text names.
  std::string_view unit;
  Bounds bounds;          ///< Of a number, or of each in a tuple.
  Words words;            ///< The choices, or the keys that a map is limited to.
  std::size_t least = 0;  ///< Items of a list, or exactly as many of a tuple.
  std::size_t most = std::numeric_limits<std::size_t>::max();
  std::vector<ValueForm> parts;  ///< The item of a list or map, or the alternatives.
  const ObjectKeys* object = nullptr;
  bool is_overlay = false;  ///< The object is laid over another, so that it may leave out any key.
};

}  // namespace hitcheck
