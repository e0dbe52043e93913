// The pieces that messages are made of: quoted names, counts, lists and spelling suggestions.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace hitcheck {

/// A user's text in double quotes, shortened if it is long.
std::string quote(std::string_view text);

/// A message with a capital letter and a full stop.
std::string as_sentence(std::string message);

/// `1 row`, `2 rows`. The plural defaults to the singular and an s.
std::string counted(std::size_t count, std::string_view singular, std::string_view plural = {});

/// `a, b and c`; past `limit` names, `a, b and 7 more`.
std::string listed(std::span<const std::string> names, std::size_t limit = 12);

/// The choice that `name` is most likely a slip for, if any is close.
std::optional<std::string> likely_meant(std::string_view name,
                                        std::span<const std::string> choices);

/// A hint for an unknown name: the nearest choice and, unless that is close, up to `limit` others.
std::string suggest(std::string_view name, std::span<const std::string> choices,
                    std::size_t limit = 20);

}  // namespace hitcheck
