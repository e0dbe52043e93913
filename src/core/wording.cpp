#include "core/wording.h"

#include <algorithm>
#include <limits>
#include <vector>

#include <fmt/core.h>

#include "core/text.h"

namespace hitcheck {
namespace {

constexpr std::size_t longest_name = 80;

/// Edits from `a` to `b`, a swap of neighbours counting as one (optimal string alignment).
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> last(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  for (std::size_t j = 0; j <= b.size(); ++j) last[j] = j;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] =
          std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
    older.swap(last);
    last.swap(row);
  }
  return last[b.size()];
}

struct Nearest {
  std::string name;
  bool close = false;
};

Nearest nearest(std::string_view name, std::span<const std::string> choices) {
  const std::string wanted = lower(name.substr(0, longest_name));
  const std::size_t close_distance = std::max<std::size_t>(1, wanted.size() / 3);
  Nearest best;
  std::pair<bool, std::size_t> best_rank{true, std::numeric_limits<std::size_t>::max()};
  for (const std::string& choice : choices) {
    const std::string folded = lower(std::string_view(choice).substr(0, longest_name));
    const std::size_t distance = edit_distance(wanted, folded);
    const bool part = wanted.size() >= 4 && folded.find(wanted) != std::string::npos;
    const std::pair rank{distance > close_distance && !part, distance};
    if (rank < best_rank) {
      best_rank = rank;
      best = {choice, !rank.first};
    }
  }
  return best;
}

}  // namespace

std::string quote(std::string_view text) {
  return '"' + shorten(text, longest_name) + '"';
}

std::string as_sentence(std::string message) {
  if (!message.empty() && is_letter(message[0]))
    message[0] = static_cast<char>(to_lower(message[0]) - 'a' + 'A');
  return message + ".";
}

std::string counted(std::size_t count, std::string_view singular, std::string_view plural) {
  if (count == 1) return fmt::format("1 {}", singular);
  if (plural.empty()) return fmt::format("{} {}s", count, singular);
  return fmt::format("{} {}", count, plural);
}

std::string listed(std::span<const std::string> names, std::size_t limit) {
  if (names.size() > limit) {
    return fmt::format("{} and {} more", join(names.first(limit), ", "), names.size() - limit);
  }
  if (names.size() < 2) return join(names, "");
  return join(names.first(names.size() - 1), ", ") + " and " + names.back();
}

std::optional<std::string> likely_meant(std::string_view name,
                                        std::span<const std::string> choices) {
  Nearest best = nearest(name, choices);
  if (!best.close) return std::nullopt;
  return std::move(best.name);
}

std::string suggest(std::string_view name, std::span<const std::string> choices,
                    std::size_t limit) {
  if (choices.empty()) return "There are none to choose from.";
  const Nearest best = nearest(name, choices);
  if (best.close) return fmt::format("Did you mean {}?", quote(best.name));
  if (choices.size() == 1) return fmt::format("The only choice is {}.", quote(best.name));
  return fmt::format("The nearest is {}. The choices are {}.", quote(best.name),
                     listed(choices, limit));
}

}  // namespace hitcheck
