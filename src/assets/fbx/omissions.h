// What a file has that changes poses or shapes, but that the reader does not model. Each sort
// becomes one warning, which names the objects.
#pragma once

#include <set>

#include "core/findings.h"

namespace hitcheck::fbx {

inline constexpr Rule not_modelled{"fbx-not-modelled", Severity::warning};

struct Omission {
  std::string_view what;  ///< A colon and the names follow it.
  std::string_view hint;
};

inline constexpr std::string_view bake_hint =
    "Poses may differ from the editor's. Bake the animation to keys on one layer, and export only "
    "the skeleton.";

class Omissions {
 public:
  void add(const Omission& omission, std::string_view name);
  [[nodiscard]] std::vector<Finding> findings(const Place& file) const;

 private:
  struct Entry {
    Omission omission;
    std::set<std::string_view> names;
  };
  std::vector<Entry> entries_;
};

}  // namespace hitcheck::fbx
