// A tree of values in which each knows where it was written. It is stored flat, parents before
// children, in 20 bytes a value. A walk over a large table mostly waits for memory, so it never
// goes back to the source: short text lies in its node, and longer text in one dense pool.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <thread>
#include <unordered_map>
#include <vector>

#include "core/source.h"

namespace hitcheck {

enum class ValueKind : std::uint8_t { null, boolean, number, string, array, object };

/// Equal keys of one document have equal ids, counted from 0, which is the empty key.
using KeyId = std::uint32_t;

inline constexpr KeyId max_keys = 16'000'000;

class Value;

class Document {
 public:
  explicit Document(SourcePtr source);
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  [[nodiscard]] const Source& source() const { return *source_; }
  [[nodiscard]] const SourcePtr& shared_source() const { return source_; }
  [[nodiscard]] Value root() const;
  [[nodiscard]] bool has_key(std::string_view key) const { return key_ids_.contains(key); }
  /// Whether the text of any scalar starts with this byte.
  [[nodiscard]] bool has_text_starting(char first) const {
    return initials_[static_cast<unsigned char>(first)];
  }
  [[nodiscard]] std::size_t key_count() const { return keys_.size(); }
  [[nodiscard]] std::string_view key_text(KeyId key) const { return key_views_[key]; }

  // Building. Values are added in the order of a depth-first walk.

  /// Where the next value stands. The key is that of an object's member.
  struct Slot {
    std::size_t offset = 0;
    KeyId key = 0;
    std::size_t key_offset = 0;
  };
  /// `values` is the likely count. Keep the result until they are added.
  [[nodiscard]] std::jthread reserve(std::size_t values, std::size_t bytes_of_text);
  /// Throws InputError past `max_keys` different keys.
  KeyId intern(std::string_view key);
  /// `text` is copied. Adding a value may move the text of those before it.
  void add_scalar(ValueKind kind, const Slot& slot, std::string_view text);
  void open(ValueKind kind, const Slot& slot);
  void close();

 private:
  friend class Value;

  /// A container's index after its last node and count of children, or a long text's offset and
  /// count of bytes.
  struct Extent {
    std::uint32_t link;
    std::uint32_t size;
  };
  static constexpr std::uint32_t longest_in_node = sizeof(Extent);

  struct Node {
    std::uint32_t offset;
    std::uint32_t key_offset;
    /// From the top: 24 bits of key, 4 of kind, and 4 of the text's length, which are one more than
    /// `longest_in_node` for any text in the pool.
    std::uint32_t packed;
    union {
      Extent extent;
      std::array<char, longest_in_node> short_text;
    };

    [[nodiscard]] KeyId key() const { return packed >> 8U; }
    [[nodiscard]] ValueKind kind() const { return static_cast<ValueKind>(packed >> 4U & 15U); }
    [[nodiscard]] std::uint32_t short_length() const { return packed & 15U; }
  };
  Node& add(ValueKind kind, const Slot& slot, std::size_t short_length);

  SourcePtr source_;
  std::vector<Node> nodes_;
  std::string pool_;
  std::array<bool, 256> initials_{};
  std::deque<std::string> keys_;
  std::vector<std::string_view> key_views_;
  std::unordered_map<std::string_view, KeyId> key_ids_;
  std::vector<std::uint32_t> open_;
};

/// A cheap handle on one value, valid while its document lives. The default one is absent: it is
/// false, of kind null, and has no children. Iterating gives a container's children.
class Value {
 public:
  class Iterator;

  Value() = default;
  Value(const Document& document, std::uint32_t index) : document_(&document), index_(index) {}

  explicit operator bool() const { return document_ != nullptr; }
  bool operator==(const Value&) const = default;

  [[nodiscard]] ValueKind kind() const { return *this ? node().kind() : ValueKind::null; }
  [[nodiscard]] bool is_array() const { return kind() == ValueKind::array; }
  [[nodiscard]] bool is_object() const { return kind() == ValueKind::object; }
  [[nodiscard]] bool is_container() const { return kind() >= ValueKind::array; }

  /// A string's content, or another scalar as it was written; empty for a container.
  [[nodiscard, gnu::always_inline]] std::string_view text() const {
    if (!*this) return {};
    const Document::Node& at = node();
    if (at.short_length() <= Document::longest_in_node)
      return {at.short_text.data(), at.short_length()};
    return {document_->pool_.data() + at.extent.link, at.extent.size};
  }

  [[nodiscard]] std::size_t size() const { return is_container() ? node().extent.size : 0; }
  [[nodiscard]] Iterator begin() const;
  [[nodiscard]] Iterator end() const;

  /// The first member with exactly this key, or an absent value.
  [[nodiscard]] Value member(std::string_view key) const;

  [[nodiscard]] KeyId key_id() const { return node().key(); }
  [[nodiscard]] std::string_view key() const { return document_->key_text(key_id()); }

  [[nodiscard]] const Document& document() const { return *document_; }
  /// How many values were added to the document before this one.
  [[nodiscard]] std::size_t index() const { return index_; }
  [[nodiscard]] std::size_t offset() const { return node().offset; }
  [[nodiscard]] std::size_t key_offset() const { return node().key_offset; }
  [[nodiscard]] Place place() const { return document_->source().place(offset()); }
  [[nodiscard]] Place key_place() const { return document_->source().place(key_offset()); }

  /// Whether `other`, of the same document, is this value or lies within it.
  [[nodiscard]] bool holds(Value other) const {
    return other.index_ >= index_ && other.index_ < after();
  }

  /// The way from this value down to `inner`, such as `AttackData[0].HitBoxData`.
  [[nodiscard]] std::string path_to(Value inner) const;

  /// For messages: `an array`, `the text "abc"`, `3.5`.
  [[nodiscard]] std::string describe() const;

 private:
  [[nodiscard]] const Document::Node& node() const { return document_->nodes_[index_]; }
  [[nodiscard]] std::uint32_t after() const {
    return is_container() ? node().extent.link : index_ + 1;
  }

  const Document* document_ = nullptr;
  std::uint32_t index_ = 0;
};

class Value::Iterator {
 public:
  using value_type = Value;
  using difference_type = std::ptrdiff_t;

  Iterator() = default;
  Iterator(Value parent, std::uint32_t index) : at_(parent) { at_.index_ = index; }
  Value operator*() const { return at_; }
  Iterator& operator++() {
    at_.index_ = at_.after();
    return *this;
  }
  Iterator operator++(int) {
    const Iterator before = *this;
    ++*this;
    return before;
  }
  bool operator==(const Iterator& other) const { return at_.index_ == other.at_.index_; }

 private:
  Value at_;
};

inline Value::Iterator Value::begin() const {
  return {*this, index_ + 1};
}
inline Value::Iterator Value::end() const {
  return {*this, after()};
}
inline Value Document::root() const {
  return nodes_.empty() ? Value() : Value(*this, 0);
}

inline Document::Node& Document::add(ValueKind kind, const Slot& slot, std::size_t short_length) {
  if (!open_.empty()) ++nodes_[open_.back()].extent.size;
  Node& node = nodes_.emplace_back();
  node.offset = static_cast<std::uint32_t>(slot.offset);
  node.key_offset = static_cast<std::uint32_t>(slot.key_offset);
  node.packed = slot.key << 8U | static_cast<std::uint32_t>(kind) << 4U |
                static_cast<std::uint32_t>(short_length);
  return node;
}

inline void Document::add_scalar(ValueKind kind, const Slot& slot, std::string_view text) {
  if (!text.empty()) initials_[static_cast<unsigned char>(text.front())] = true;
  if (text.size() <= longest_in_node) {
    Node& node = add(kind, slot, text.size());
    node.short_text = {};
    for (std::size_t i = 0; i < text.size(); ++i) node.short_text[i] = text[i];
  } else {
    add(kind, slot, longest_in_node + 1).extent = {static_cast<std::uint32_t>(pool_.size()),
                                                   static_cast<std::uint32_t>(text.size())};
    pool_ += text;
  }
}

}  // namespace hitcheck
