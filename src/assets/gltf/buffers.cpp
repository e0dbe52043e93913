#include "assets/gltf/buffers.h"

#include <fmt/core.h>
#include <tiny_gltf.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"

namespace hitcheck::gltf {
namespace {

/// RFC 3986. A percent sign that starts no escape stands for itself.
std::string percent_decoded(std::string_view uri) {
  std::string path;
  for (std::size_t i = 0; i < uri.size(); ++i) {
    const std::string_view digits = uri.substr(i + 1, 2);
    const bool escape =
        uri[i] == '%' && digits.size() == 2 &&
        digits.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
    path += escape ? static_cast<char>(parse_integer(digits, 16).value_or(0)) : uri[i];
    if (escape) i += 2;
  }
  return path;
}

/// Empty if it is not base64. tinygltf knows only a few media types, which say nothing here.
std::string embedded_bytes(std::string_view uri) {
  const std::size_t start = uri.find(";base64,");
  if (start == std::string_view::npos) return {};
  std::vector<unsigned char> bytes;
  std::string media_type;
  tinygltf::DecodeDataURI(&bytes, media_type,
                          "data:application/octet-stream" + std::string(uri.substr(start)), 0,
                          false);
  return {bytes.begin(), bytes.end()};
}

}  // namespace

Buffers::Buffers(const Loader& loader, FileRef file, Value list, std::string binary_chunk)
    : loader_(loader), file_(std::move(file)), binary_chunk_(std::move(binary_chunk)) {
  for (const Value entry : list) entries_.push_back(entry);
}

std::string_view Buffers::bytes(std::size_t index) {
  if (!read_.contains(index)) read_.emplace(index, read(index));
  const std::string_view whole = read_.at(index);
  const std::size_t length = whole_number(entries_[index].member("byteLength"));
  if (whole.size() < length) {
    fail(index, fmt::format("the buffer is cut short: it has {} of {}", whole.size(),
                            counted(length, "byte")));
  }
  return whole.substr(0, length);
}

std::string Buffers::read(std::size_t index) {
  const std::string_view uri = entries_[index].member("uri").text();
  if (uri.empty()) {
    if (index != 0 || binary_chunk_.empty()) fail(index, "the buffer has no data");
    return std::move(binary_chunk_);
  }
  if (equal_ignoring_case(uri.substr(0, 5), "data:")) return embedded_bytes(uri);
  try {
    return loader_.bytes(file_.beside(percent_decoded(uri)));
  } catch (const InputError& error) {
    Finding fault = error.finding();
    fault.message += fmt::format(", and {} keeps its data there", file_.shown());
    throw InputError(std::move(fault));
  }
}

void Buffers::fail(std::size_t index, std::string message) const {
  throw InputError(rules::bad_asset,
                   {.file = file_.shown(), .field = fmt::format("buffers[{}]", index)},
                   std::move(message), export_again);
}

}  // namespace hitcheck::gltf
