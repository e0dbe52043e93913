#include "batch/override.h"

#include <fmt/core.h>

#include "core/text.h"
#include "core/wording.h"

namespace hitcheck::batch {
namespace {

constexpr const char* label = "--set";

std::string as_json(const std::string& value) {
  try {
    return Setting::parse(source_from_text(value, label)).to_json().one_line();
  } catch (const InputError&) {
    if (value.starts_with('[') || value.starts_with('{')) throw;
    return Json(value).one_line();
  }
}

}  // namespace

Setting read_override(const std::string& assignment, const FileRef& file, const std::string& flag) {
  const std::size_t equals = assignment.find('=');
  std::vector<std::string_view> keys = split(std::string_view(assignment).substr(0, equals), '/');
  std::erase(keys, "");
  if (equals == std::string::npos || keys.empty()) {
    throw InputError(
        rules::bad_argument, {},
        fmt::format("--set {} is not of the form path/to/key=value", quote(assignment)),
        "For example: --set hitbox/Radius=20.");
  }
  std::string text;
  for (const std::string_view key : keys) text += fmt::format("{{{}: ", Json(key).one_line());
  text += as_json(assignment.substr(equals + 1)) + std::string(keys.size(), '}');
  return Setting::parse(source_from_flag(std::move(text), flag, file));
}

}  // namespace hitcheck::batch
