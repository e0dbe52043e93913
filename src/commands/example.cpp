#include "commands/example.h"

#include <fmt/core.h>

#include "core/embedded.h"
#include "core/files.h"
#include "core/text.h"
#include "core/version.h"

namespace hitcheck {

Answer write_example(const fs::path& folder) {
  const std::vector<std::string_view> parts = split(embedded::example_game(), '\0');
  std::vector<std::pair<fs::path, std::string_view>> files;
  for (std::size_t i = 0; i + 1 < parts.size(); i += 2) {
    const fs::path path = within(folder, parts[i]);
    if (is_file(path))
      throw InputError(rules::unwritable_file, {.file = to_utf8(path)},
                       "this file exists already, so nothing was written",
                       "Name an empty or new folder.");
    files.emplace_back(path, parts[i + 1]);
  }
  for (const auto& [path, content] : files) write_whole(path, content);
  const auto shown = [&](const char* name) { return printable(to_utf8(within(folder, name))); };
  return {Json::object({{"version", format_version}, {"written", to_utf8(folder)}}),
          fmt::format("Wrote the example game, with a fault planted for each analysis. Try:\n  "
                      "hitcheck check {}\n  hitcheck lint {}\n  hitcheck run {}\n",
                      printable(to_utf8(folder)), shown("data"), shown("scenarios"))};
}

}  // namespace hitcheck
