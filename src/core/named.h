#pragma once

#include <string_view>

namespace hitcheck {

/// An entry in a table of choices: the word that users write, and what it stands for.
template <class Choice>
struct Named {
  std::string_view name;
  Choice value;
};

}  // namespace hitcheck
