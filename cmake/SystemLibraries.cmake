# Finds the libraries that this system has.
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
pkg_check_modules(Clipper REQUIRED IMPORTED_TARGET polyclipping)
pkg_check_modules(Deflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(Icu REQUIRED IMPORTED_TARGET icu-uc)
pkg_check_modules(Md REQUIRED IMPORTED_TARGET libmd)

# Teams' patterns run on any text, and std::regex overflows the stack on a long cell.
pkg_check_modules(Re2 REQUIRED IMPORTED_TARGET re2)

# find_package(Bullet) would pick Debian's float build, whose verdicts go wrong far from the origin.
# Where `bullet` is the only build, the source refuses it unless it has doubles.
pkg_search_module(Bullet REQUIRED IMPORTED_TARGET bullet-float64 bullet)

find_path(HITCHECK_STB_DIR stb_truetype.h PATH_SUFFIXES stb REQUIRED)

pkg_check_modules(TinyGltf IMPORTED_TARGET tinygltf)

set(libraries fmt::fmt nlohmann_json::nlohmann_json PkgConfig::Bullet PkgConfig::Re2 PkgConfig::Clipper
              PkgConfig::Deflate PkgConfig::Icu PkgConfig::Md draco::draco meshoptimizer::meshoptimizer)
set(program_libraries CLI11::CLI11 fmt::fmt)
