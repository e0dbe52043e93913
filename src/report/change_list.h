// Differences between two things, for a terminal or a pull request.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace hitcheck {

/// In a code span nothing is markup, a link or a mention. Only a bar would still end a cell.
std::string code_span(std::string_view text);

struct ChangeList {
  /// With no `before` it was added, and with no `after` removed.
  struct Change {
    std::string owner;
    std::string part;
    std::optional<std::string> before;
    std::optional<std::string> after;
  };

  std::string title;
  std::array<std::string, 2> headings;  ///< Of `owner` and `part`.
  std::vector<Change> changes;
  std::string summary;
  std::vector<std::string> sentences;  ///< For `markdown`, their names must be code spans.

  [[nodiscard]] std::string text() const;
  /// Cut to a length that a comment on a pull request may have.
  [[nodiscard]] std::string markdown() const;
};

}  // namespace hitcheck
