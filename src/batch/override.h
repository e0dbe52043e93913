// `--set path/to/key=value`.
#pragma once

#include "core/json.h"
#include "core/setting.h"

namespace hitcheck::batch {

/// The change as a setting to lay over the scenario in `file`. A value that is not JSON is text.
/// Throws InputError.
Setting read_override(const std::string& assignment, const FileRef& file);

/// The same from its two parts. `origin` is where it was written. All that follows `matrix/` is one
/// key.
Setting override_at(std::string_view path, const Json& value, const FileRef& file,
                    const Place& origin);

Setting override_at(const std::vector<std::string>& keys, const Json& value, const FileRef& file,
                    const Place& origin);

std::vector<Setting> read_overrides(std::span<const std::string> assignments, const FileRef& file);

/// `setting` with each change laid over it, in order.
Setting with_overrides(Setting setting, std::span<const Setting> changes);

}  // namespace hitcheck::batch
