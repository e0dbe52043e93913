#include "tables/json_dialects.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "tables/add_cell.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

std::optional<CellValue> struct_in(Value value) {
  if (value.kind() != ValueKind::string || !value.text().starts_with('(')) return std::nullopt;
  auto cell = parse_cell(value.text());
  return cell && cell->is_struct() ? std::move(cell) : std::nullopt;
}

bool holds_struct_text(Value value) {
  return std::any_of(value.begin(), value.end(), [](Value child) {
    return child.is_container() ? holds_struct_text(child) : struct_in(child).has_value();
  });
}

/// Walks a JSON string as written, in step with its content.
struct EscapeWalk {
  std::string_view source;
  std::size_t written;
  std::size_t decoded = 0;

  std::size_t operator()(std::size_t offset) {
    for (; decoded < offset; ++decoded, ++written) {
      if (source[written] != '\\' || source[++written] != 'u') continue;
      const std::int64_t unit = parse_integer(source.substr(written + 1, 4), 16).value_or(0);
      written += 4;
      // Each half of a surrogate pair stands for two of its four bytes.
      decoded += (unit >= 0x80 ? 1U : 0U) + (unit >= 0x800 && unit >> 11 != 0x1B ? 1U : 0U);
    }
    return written;
  }
};

/// FModel writes `Game/Content/Dir/Asset.0` where Unreal has `/Game/Dir/Asset.Asset`.
std::string fmodel_reference(Value value) {
  std::string package(value.member("ObjectPath").text());
  package.erase(std::min(package.rfind('.'), package.size()));
  const std::size_t content = package.find("/Content/");
  if (content != std::string::npos && content == package.find('/') &&
      !package.starts_with("Engine/"))
    package.replace(0, content + 8, "/Game");
  return fmt::format("{}.{}", package, object_path(value.member("ObjectName").text()));
}

std::optional<std::string> fmodel_scalar(Value value) {
  if (value.kind() == ValueKind::null) return "None";
  const std::string_view text = value.text();
  if (text.find("::") != std::string_view::npos && text.find(' ') == std::string_view::npos)
    return std::string(entry_name(text));
  if (value.member("ObjectPath") && value.size() <= 2) return fmodel_reference(value);
  for (const char* key : {"AssetPathName", "SourceString", "CultureInvariantString"}) {
    const Value member = value.member(key);
    if (member) return std::string(member.kind() == ValueKind::null ? "" : member.text());
  }
  return std::nullopt;
}

bool is_fmodel_map(Value value) {
  const auto is_entry = [](Value item) {
    return item.size() == 2 && item.member("Value") && item.member("Key") &&
           !item.member("Key").is_container();
  };
  return value.is_array() && value.size() > 0 && std::all_of(value.begin(), value.end(), is_entry);
}

struct Copier {
  Document& out;
  JsonDialect dialect;

  void copy(Value value, std::string_view key, std::size_t key_offset) const {
    const Document::Slot slot{value.offset(), out.intern(authored_name(key)), key_offset};
    const bool fmodel = dialect == JsonDialect::fmodel;
    if (const auto text = fmodel ? fmodel_scalar(value) : std::nullopt)
      return out.add_scalar(ValueKind::string, slot, *text);
    if (const auto cell = struct_in(value))
      return add_cell(out, *cell, slot, EscapeWalk{out.source().text(), value.offset() + 1});
    if (!value.is_container()) return out.add_scalar(value.kind(), slot, value.text());
    const bool map = fmodel && is_fmodel_map(value);
    out.open(map ? ValueKind::object : value.kind(), slot);
    for (const Value child : value) {
      if (map) {
        copy(child.member("Value"), entry_name(child.member("Key").text()),
             child.member("Key").offset());
      } else {
        copy(child, child.key(), child.key_offset());
      }
    }
    out.close();
  }
};

}  // namespace

std::shared_ptr<const Document> in_export_form(std::shared_ptr<const Document> document,
                                               JsonDialect dialect) {
  bool differs = dialect == JsonDialect::fmodel ||
                 (document->has_text_starting('(') && holds_struct_text(document->root()));
  for (KeyId key = 0; key < document->key_count(); ++key)
    differs = differs || authored_name(document->key_text(key)) != document->key_text(key);
  if (!differs) return document;
  auto copy = std::make_shared<Document>(document->shared_source());
  Copier{*copy, dialect}.copy(document->root(), "", 0);
  return copy;
}

std::string json_string_at(std::string_view text, std::size_t offset) {
  std::string content;
  for (std::size_t at = offset + 1; at < text.size() && text[at] != '"'; ++at) {
    if (text[at] == '\\' && (text[at + 1] == '"' || text[at + 1] == '\\')) ++at;
    content += text[at];
  }
  return content;
}

}  // namespace hitcheck
