#include "lint/sense/words.h"

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.h"

namespace hitcheck::linting {
namespace {

bool is_capital(char c) {
  return c >= 'A' && c <= 'Z';
}

std::string singular(std::string word) {
  if (word.size() > 4 && word.ends_with("ies")) return word.substr(0, word.size() - 3) + "y";
  if (word.ends_with("sses") || word.ends_with("ches") || word.ends_with("xes"))
    return word.substr(0, word.size() - 2);
  if (word.size() > 2 && word.ends_with('s') && !word.ends_with("ss") && !word.ends_with("us"))
    word.pop_back();
  return word;
}

/// Between `skill` and `ID`, and between `HP` and `Max`, but not within `IDs`.
bool starts_word(std::string_view name, std::size_t at) {
  if (at == 0 || !is_capital(name[at])) return false;
  const std::string_view rest = name.substr(at + 1);
  const bool is_plural_mark =
      rest.starts_with('s') && (rest.size() == 1 || !is_letter(rest[1]) || is_capital(rest[1]));
  return !is_capital(name[at - 1]) ||
         (!rest.empty() && is_letter(rest[0]) && !is_capital(rest[0]) && !is_plural_mark);
}

/// A name in one case shows no word's start, so the words that give a column its role are set
/// apart.
std::vector<std::string> split_run_together(std::string word) {
  std::vector<std::string> words;
  if (word.size() > 4 && word.starts_with("next")) {
    words.emplace_back("next");
    word.erase(0, 4);
  }
  for (const std::string_view last : {"id", "cost", "price", "cooldown"}) {
    if (word.size() < last.size() + 2 || !word.ends_with(last)) continue;
    words.push_back(word.substr(0, word.size() - last.size()));
    word = last;
  }
  words.push_back(std::move(word));
  return words;
}

}  // namespace

std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words;
  std::string word;
  for (std::size_t at = 0; at <= name.size(); ++at) {
    const bool is_part =
        at < name.size() && (is_letter(name[at]) || static_cast<unsigned char>(name[at]) >= 0x80);
    if ((!is_part || starts_word(name, at)) && !word.empty())
      words.push_back(singular(std::exchange(word, {})));
    if (is_part) word += to_lower(name[at]);
  }
  const bool has_one_case = name == lower(name) || std::ranges::none_of(name, [](char c) {
                              return is_letter(c) && !is_capital(c);
                            });
  return has_one_case && words.size() == 1 ? split_run_together(words.front()) : words;
}

std::vector<std::string> subject_of(std::string_view name) {
  std::vector<std::string> words = words_of(name);
  std::erase_if(words, [](const std::string& word) {
    return word.size() == 1 ||
           has_word({&word, 1},
                    {"dt", "cdt", "da", "st", "data", "table", "datatable", "row", "info", "list",
                     "def", "definition", "struct", "asset", "master", "db", "database"});
  });
  return words;
}

bool has_word(std::span<const std::string> words, std::initializer_list<std::string_view> any) {
  return std::ranges::find_first_of(words, any) != words.end();
}

}  // namespace hitcheck::linting
