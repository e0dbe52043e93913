// The stb libraries are compiled here, under our floating-point flags, so that pictures have the
// same bytes on every machine.
#ifndef __clang_analyzer__
#include <cstdlib>
#include <memory>

#include <libdeflate.h>

namespace {

/// stb's own deflate takes ten times as long as all the drawing. stb frees the result.
unsigned char* deflated(const unsigned char* bytes, int size, int* deflated_size, int /*quality*/) {
  constexpr int level = 2;
  const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
      libdeflate_alloc_compressor(level), libdeflate_free_compressor);
  if (!compressor) return nullptr;
  const auto count = static_cast<std::size_t>(size);
  const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), count);
  auto* result = static_cast<unsigned char*>(std::malloc(room));
  if (result != nullptr)
    *deflated_size =
        static_cast<int>(libdeflate_zlib_compress(compressor.get(), bytes, count, result, room));
  return result;
}

}  // namespace

// stb_truetype does not look whether it got its memory.
#define STBTT_malloc(size, context) ::operator new(size)
#define STBTT_free(memory, context) ::operator delete(memory)
#define STB_TRUETYPE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#define STBIW_ZLIB_COMPRESS deflated
#include <stb_image_write.h>
#include <stb_truetype.h>

// Flat colours deflate best with no filter, and trying all five takes longer than deflating.
[[maybe_unused]] static const int png_filter = stbi_write_force_png_filter = 0;
#endif
