// Build step: `embed NAME OUTPUT [INPUT...]` writes a source file that defines embedded::NAME(),
// which returns the bytes of INPUT. Of several text files it returns each one's path and content,
// each ended by a NUL. The bytes are packed into words, which compile much faster.
#include <cstdint>
#include <cstring>
#include <fstream>
#include <iterator>
#include <string>

int main(int argc, char** argv) {
  if (argc < 3) return 2;
  std::string bytes;
  for (int i = 3; i < argc; ++i) {
    std::ifstream input(argv[i], std::ios::binary);
    if (!input) return 1;
    if (argc > 4) bytes.append(argv[i]).push_back('\0');
    bytes.append(std::istreambuf_iterator<char>(input), {});
    if (argc > 4) bytes.push_back('\0');
  }
  const std::size_t size = bytes.size();
  bytes.append(8, '\0');
  std::ofstream output(argv[2], std::ios::binary);
  output << "#include <cstdint>\n#include <string_view>\nnamespace hitcheck::embedded {\n"
         << "static const std::uint64_t " << argv[1] << "_words[] = {\n";
  for (std::size_t at = 0; at <= size; at += 8) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes.data() + at, sizeof word);
    output << word << (at % 64 == 56 ? "u,\n" : "u,");
  }
  output << "};\nstd::string_view " << argv[1] << "() { return {reinterpret_cast<const char*>("
         << argv[1] << "_words), " << size << "}; }\n}\n";
  output.close();
  return output ? 0 : 1;
}
