#include "batch/override.h"

#include <fmt/core.h>

#include "core/json.h"
#include "core/text.h"
#include "core/wording.h"

namespace hitcheck::batch {
namespace {

Json as_json(const std::string& value) {
  try {
    return Setting::parse(source_from_text(value, "--set")).to_json();
  } catch (const InputError&) {
    if (value.starts_with('[') || value.starts_with('{')) throw;
    return value;
  }
}

}  // namespace

Setting read_override(const std::string& assignment, const FileRef& file) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string::npos || assignment.find_first_not_of('/') == equals) {
    throw InputError(
        rules::bad_argument, {},
        fmt::format("--set {} is not of the form path/to/key=value", quote(assignment)),
        "For example: --set hitbox/Radius=20.");
  }
  return override_at(std::string_view(assignment).substr(0, equals),
                     as_json(assignment.substr(equals + 1)), file, {.file = "--set"});
}

Setting override_at(std::string_view path, const Json& value, const FileRef& file,
                    const Place& origin) {
  std::vector<std::string_view> keys = split(path, '/');
  if (path.starts_with("matrix/")) keys = {keys.front(), path.substr(path.find('/') + 1)};
  std::erase(keys, "");
  return override_at(std::vector<std::string>(keys.begin(), keys.end()), value, file, origin);
}

Setting override_at(const std::vector<std::string>& keys, const Json& value, const FileRef& file,
                    const Place& origin) {
  std::string text;
  for (const std::string& key : keys) text += fmt::format("{{{}: ", one_line(Json(key)));
  text += one_line(value) + std::string(keys.size(), '}');
  return Setting::parse(source_made_from(std::move(text), origin, file));
}

std::vector<Setting> read_overrides(std::span<const std::string> assignments, const FileRef& file) {
  std::vector<Setting> changes;
  changes.reserve(assignments.size());
  for (const std::string& assignment : assignments)
    changes.push_back(read_override(assignment, file));
  return changes;
}

Setting with_overrides(Setting setting, std::span<const Setting> changes) {
  for (const Setting& change : changes) setting = setting.overlaid(change);
  return setting;
}

}  // namespace hitcheck::batch
