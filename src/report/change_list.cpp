#include "report/change_list.h"

#include <fmt/core.h>

#include "core/text.h"
#include "core/wording.h"

namespace hitcheck {

std::string code_span(std::string_view text) {
  if (text.empty()) return "";
  std::string inner;
  std::size_t longest_run = 0;
  std::size_t run = 0;
  for (const char c : printable(shorten(text, 200))) {
    run = c == '`' ? run + 1 : 0;
    longest_run = std::max(longest_run, run);
    if (c == '|') inner += inner.ends_with('\\') ? " \\" : "\\";
    inner += c;
  }
  return fmt::format("{0}{1}{2}{1}{0}", std::string(longest_run + 1, '`'),
                     longest_run > 0 ? " " : "", inner);
}

std::string ChangeList::text() const {
  const auto shown = [](const std::string& value) { return value.empty() ? "\"\"" : value; };
  std::string lines = printable(title) + "\n";
  for (const auto& [owner, part, before, after] : changes) {
    const std::string subject =
        fmt::format("{}{}{}", owner, owner.empty() || part.empty() ? "" : " ", part);
    if (before && after) {
      lines += printable(fmt::format("~ {}: {} → {}", subject, shown(*before), shown(*after)));
    } else {
      lines += printable(fmt::format("{} {}: {}", after ? '+' : '-', subject,
                                     shown(after.value_or(before.value_or("")))));
    }
    lines += '\n';
  }
  for (const std::string& sentence : sentences) lines += printable(sentence) + "\n";
  return lines + summary + "\n";
}

std::string ChangeList::markdown() const {
  constexpr std::size_t longest = 60'000;
  std::string lines = fmt::format("### {}\n\n{}\n", code_span(title), summary);
  for (std::size_t i = 0; i < sentences.size() && lines.size() < longest / 2; ++i)
    lines += fmt::format("{}- {}\n", i == 0 ? "\n" : "", sentences[i]);
  if (!changes.empty())
    lines +=
        fmt::format("\n| {} | {} | Old | New |\n|---|---|---|---|\n", headings[0], headings[1]);
  for (std::size_t i = 0; i < changes.size(); ++i) {
    if (lines.size() > longest)
      return lines + fmt::format("\n{} not shown.\n",
                                 counted(changes.size() - i, "more change is", "more changes are"));
    const auto& [owner, part, before, after] = changes[i];
    lines +=
        fmt::format("| {} | {} | {} | {} |\n", code_span(owner), code_span(part),
                    before ? code_span(*before) : "*none*", after ? code_span(*after) : "*none*");
  }
  return lines;
}

}  // namespace hitcheck
