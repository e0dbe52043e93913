// The assets that another one refers to and needs, but that could not be read.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "unreal/package/package.h"

namespace hitcheck {

/// Each goes by its object's name, such as `S_Item`.
struct UnreadAssets {
  /// Not found, or not to be read here: a Git LFS pointer, a cooked asset, a version too new.
  std::set<std::string> missing;
  /// Found, but truncated or corrupt, with the finding that says where and how.
  std::map<std::string, Finding> damaged;

  /// `fault` is what stopped the reading of its file, if anything did.
  void add(const std::string& name, const std::optional<Finding>& fault = {}) {
    if (fault && fault->rule == rules::damaged_asset.id) {
      damaged.emplace(name, *fault);
    } else {
      missing.insert(name);
    }
  }

  void add_all(const UnreadAssets& other) {
    missing.insert(other.missing.begin(), other.missing.end());
    damaged.insert(other.damaged.begin(), other.damaged.end());
  }

  [[nodiscard]] bool contains(const std::string& name) const {
    return missing.contains(name) || damaged.contains(name);
  }
};

}  // namespace hitcheck
