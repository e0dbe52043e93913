#include "core/conflict_marks.h"

#include <array>

namespace hitcheck {

void refuse_conflict_marks(const Source& source) {
  using Marks = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Marks, 2> systems{
      {{"\n<<<<<<< ", "\n>>>>>>> "}, {"\n>>>> ORIGINAL", "\n<<<<"}}};
  const std::string_view text = source.text();
  for (const auto& [opening, closing] : systems) {
    const bool at_start = text.starts_with(opening.substr(1));
    const std::size_t start = at_start ? 0 : text.find(opening);
    if (start == std::string_view::npos || text.find(closing, start) == std::string_view::npos)
      continue;
    throw InputError(rules::syntax_error, source.place(at_start ? 0 : start + 1),
                     "the file has an unresolved merge conflict",
                     "Resolve it and remove the markers.");
  }
}

}  // namespace hitcheck
