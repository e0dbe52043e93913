// Actors and nodes may share a name, but results are listed by it.
#pragma once

#include <map>
#include <string>

#include <fmt/core.h>

namespace hitcheck::sight {

class NumberedNames {
 public:
  /// The name itself at its first use, and then `name#2`, `name#3` and so on.
  std::string take(const std::string& name) {
    const int use = ++uses_[name];
    return use == 1 ? name : fmt::format("{}#{}", name, use);
  }
  /// Something else has this name, so it counts as used once.
  void reserve(const std::string& name) { uses_[name] = 1; }
  [[nodiscard]] bool empty() const { return uses_.empty(); }

 private:
  std::map<std::string, int> uses_;
};

}  // namespace hitcheck::sight
