#include "assets/fbx/omissions.h"

#include <fmt/core.h>

#include "core/text.h"
#include "core/wording.h"

namespace hitcheck::fbx {

void Omissions::add(const Omission& omission, std::string_view name) {
  const auto known = std::ranges::find(entries_, omission.what,
                                       [](const Entry& entry) { return entry.omission.what; });
  (known == entries_.end() ? entries_.emplace_back(Entry{omission}) : *known).names.insert(name);
}

std::vector<Finding> Omissions::findings(const Place& file) const {
  std::vector<Finding> found;
  for (const auto& [omission, names] : entries_) {
    std::vector<std::string> quoted;
    quoted.reserve(names.size());
    for (const std::string_view name : names) quoted.push_back(quote(printable(name)));
    found.push_back(make_finding(not_modelled, file,
                                 fmt::format("{}: {}", omission.what, listed(quoted, 6)),
                                 std::string(omission.hint)));
  }
  return found;
}

}  // namespace hitcheck::fbx
