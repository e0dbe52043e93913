#include <libdeflate.h>

#include "assets/fbx/binary_records.h"
#include "assets/fbx/text_records.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {
namespace {

std::string little_endian_32(std::size_t number) {
  std::string bytes;
  for (int i = 0; i < 4; ++i) bytes += static_cast<char>(number >> (8 * i));
  return bytes;
}

/// The numbers in a binary file whose one record packs `zeros` of them, and claims `claimed`.
std::vector<double> packed_fbx_zeros(std::size_t zeros, std::size_t claimed) {
  const std::string plain(4 * zeros, '\0');
  std::string packed(plain.size() / 100 + 100, '\0');
  libdeflate_compressor* packer = libdeflate_alloc_compressor(1);
  packed.resize(
      libdeflate_zlib_compress(packer, plain.data(), plain.size(), packed.data(), packed.size()));
  libdeflate_free_compressor(packer);
  const std::string array = "i" + little_endian_32(claimed) + little_endian_32(1) +
                            little_endian_32(packed.size()) + packed;
  const auto file = fbx::read_binary_records(
      std::string("Kaydara FBX Binary  \0\x1A\0", 23) + little_endian_32(7400) +
          little_endian_32(41 + array.size()) + little_endian_32(1) +
          little_endian_32(array.size()) + "\1Z" + array + std::string(13, '\0'),
      {});
  return file->numbers(file->child(file->root(), "Z"));
}

}  // namespace

TEST_CASE("A packed FBX array is unpacked only if its size is true, and fits the file's") {
  CHECK(packed_fbx_zeros(5, 5) == std::vector<double>(5));
  CHECK_THAT(refusal([] { packed_fbx_zeros(5, 6); }), has("at byte 54, a compressed array"));
  CHECK_THAT(refusal([] { packed_fbx_zeros(5, 1'000'000'000); }),
             has("at byte 41, an array claims 1000000000 numbers"));
  CHECK_THAT(refusal([] { packed_fbx_zeros(5'000'000, 5'000'000); }),
             has("too many numbers for a file of this size"));
}

TEST_CASE("The values of a text FBX record run over lines and comments, up to the next name") {
  const auto file = fbx::read_text_records(source_from_text(
      "FBXHeaderExtension: { FBXVersion: 6100 }\nA: 1,-2.5 ; B: 9\n ,3e2\nB: \"x: {;\", Y", "t"));
  CHECK(file->version() == 6100);
  CHECK(file->numbers(file->child(file->root(), "A")) == std::vector{1.0, -2.5, 300.0});
  const fbx::Record& last = file->child(file->root(), "B");
  CHECK(file->text(last, 0) == "x: {;");
  CHECK(file->value(last, 1)->letter() == 'Y');
}

}  // namespace hitcheck::test
