#include "core/inflate.h"

#include <memory>

#include <libdeflate.h>

namespace hitcheck {

std::optional<std::string> inflate_zlib(std::string_view packed, std::size_t size) {
  const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (!inflater) throw std::bad_alloc();
  std::string plain(size, '\0');
  if (libdeflate_zlib_decompress(inflater.get(), packed.data(), packed.size(), plain.data(), size,
                                 nullptr) != LIBDEFLATE_SUCCESS)
    return std::nullopt;
  return plain;
}

}  // namespace hitcheck
