#include "load/animation/name_words.h"

#include "core/text.h"

namespace hitcheck {
namespace {

bool is_listed(std::string_view word, std::string_view words) {
  return std::ranges::count(split(words, ' '), word) > 0;
}

}  // namespace

NameWords::NameWords(std::string_view name) {
  const auto is_capital = [&](std::size_t i) {
    return i < name.size() && to_lower(name[i]) != name[i];
  };
  const auto is_small = [&](std::size_t i) {
    return i < name.size() && is_letter(name[i]) && !is_capital(i);
  };
  for (std::size_t i = 0; i < name.size(); ++i) {
    if (!is_letter(name[i]) && !is_digit(name[i])) continue;
    const bool goes_on =
        i > 0 && (is_digit(name[i]) ? is_digit(name[i - 1])
                                    : is_letter(name[i - 1]) &&
                                          !(is_capital(i) && (is_small(i - 1) || is_small(i + 1))));
    (goes_on ? words_.back() : words_.emplace_back()) += to_lower(name[i]);
  }
}

bool NameWords::has_any(std::string_view words) const {
  return std::ranges::any_of(words_,
                             [&](const std::string& word) { return is_listed(word, words); });
}

std::string NameWords::without(std::string_view words) const {
  std::string rest;
  for (const std::string& word : words_) rest += is_listed(word, words) ? "" : word;
  return rest;
}

}  // namespace hitcheck
