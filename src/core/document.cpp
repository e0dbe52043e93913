#include "core/document.h"

#include <fmt/core.h>

#include "core/platform.h"
#include "core/text.h"
#include "core/wording.h"

namespace hitcheck {

Document::Document(SourcePtr source) : source_(std::move(source)) {
  intern("");
}

std::jthread Document::reserve(std::size_t values, std::size_t bytes_of_text) {
  // Untouched pages cost nothing, while growing would copy them all.
  nodes_.reserve(2 * values);
  pool_.reserve(bytes_of_text);
  return map_pages_ahead(nodes_.data(), values * sizeof(Node));
}

KeyId Document::intern(std::string_view key) {
  if (const auto known = key_ids_.find(key); known != key_ids_.end()) return known->second;
  const auto id = static_cast<KeyId>(keys_.size());
  if (id > max_keys) {
    throw InputError(
        rules::unreadable_file, source_->place(0),
        fmt::format("the file has more than {} different keys, which is the limit", max_keys),
        "Split it.");
  }
  key_views_.emplace_back(keys_.emplace_back(key));
  key_ids_.emplace(key_views_.back(), id);
  return id;
}

void Document::open(ValueKind kind, const Slot& slot) {
  add(kind, slot, 0).extent = {};
  open_.push_back(static_cast<std::uint32_t>(nodes_.size() - 1));
}

void Document::close() {
  nodes_[open_.back()].extent.link = static_cast<std::uint32_t>(nodes_.size());
  open_.pop_back();
}

Value Value::member(std::string_view key) const {
  if (!is_object()) return {};
  for (const Value child : *this) {
    if (child.key() == key) return child;
  }
  return {};
}

std::string Value::path_to(Value inner) const {
  std::string path;
  for (Value at = *this; at != inner && at.holds(inner);) {
    std::size_t index = 0;
    auto child = at.begin();
    for (; !(*child).holds(inner); ++child) ++index;
    if (at.is_array()) {
      path += fmt::format("[{}]", index);
    } else {
      path += fmt::format("{}{}", path.empty() ? "" : ".", (*child).key());
    }
    at = *child;
  }
  return path;
}

std::string Value::describe() const {
  if (is_array()) return "an array";
  if (is_object()) return "an object";
  if (kind() == ValueKind::string) return "the text " + quote(text());
  return shorten(text(), 40);
}

}  // namespace hitcheck
