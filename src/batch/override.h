// `--set path/to/key=value`.
#pragma once

#include "core/setting.h"

namespace hitcheck::batch {

/// The change as a setting to lay over the scenario in `file`. A value that is not JSON is text.
/// Throws InputError.
Setting read_override(const std::string& assignment, const FileRef& file,
                      const std::string& flag = "--set");

/// The same from its two parts. `label` names where it was written.
Setting override_at(std::string_view path, const Json& value, const FileRef& file,
                    const std::string& label);

}  // namespace hitcheck::batch
