// Keeping users' text as text in HTML, XML and links.
#pragma once

#include <string>
#include <string_view>

namespace hitcheck {

/// Safe as an element's content and as a quoted attribute.
std::string escape_markup(std::string_view text);

/// A relative path as a URI reference: all but letters, digits and `-._~/` is percent-encoded.
std::string escape_uri(std::string_view path);

}  // namespace hitcheck
