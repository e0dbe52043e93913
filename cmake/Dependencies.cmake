# Finds the libraries and gathers them in the target hitcheck_dependencies. Their headers count as
# system headers, so our strict warnings leave them alone.
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
# A Json must not turn into a number or a string unasked.
add_compile_definitions(JSON_USE_IMPLICIT_CONVERSIONS=0)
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
# Where `bullet` is the only build, as with vcpkg, the source refuses it unless it has doubles.
pkg_search_module(Bullet REQUIRED IMPORTED_TARGET bullet-float64 bullet)

find_path(HITCHECK_STB_DIR stb_truetype.h PATH_SUFFIXES stb REQUIRED)

# Debian builds tinygltf as a library. Elsewhere it is a header, which we compile.
pkg_check_modules(TinyGltf IMPORTED_TARGET tinygltf)
if(TinyGltf_FOUND)
  add_library(hitcheck_tinygltf ALIAS PkgConfig::TinyGltf)
else()
  find_path(HITCHECK_TINYGLTF_DIR tiny_gltf.h REQUIRED)
  file(CONFIGURE OUTPUT embedded_tinygltf.cpp CONTENT
       "#define TINYGLTF_IMPLEMENTATION\n#include <nlohmann/json.hpp>\n#include <tiny_gltf.h>\n")
  add_library(hitcheck_tinygltf STATIC "${PROJECT_BINARY_DIR}/embedded_tinygltf.cpp")
  set_target_properties(hitcheck_tinygltf PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(hitcheck_tinygltf SYSTEM PUBLIC "${HITCHECK_TINYGLTF_DIR}")
  target_link_libraries(hitcheck_tinygltf PRIVATE nlohmann_json::nlohmann_json)
  target_compile_definitions(hitcheck_tinygltf PUBLIC TINYGLTF_NO_INCLUDE_JSON TINYGLTF_NO_STB_IMAGE
                                                      TINYGLTF_NO_STB_IMAGE_WRITE)
endif()

set(font_folders
    /usr/share/fonts/truetype/roboto/unhinted/RobotoTTF /usr/share/fonts/truetype/wqy
    /usr/share/fonts/TTF /usr/share/fonts/google-roboto /usr/share/fonts/wqy-microhei-fonts)
find_file(HITCHECK_REGULAR_FONT Roboto-Regular.ttf PATHS ${font_folders} REQUIRED)
find_file(HITCHECK_BOLD_FONT Roboto-Medium.ttf PATHS ${font_folders} REQUIRED)
find_file(HITCHECK_EAST_ASIAN_FONT wqy-microhei.ttc PATHS ${font_folders})

add_library(hitcheck_dependencies INTERFACE)
target_include_directories(hitcheck_dependencies SYSTEM INTERFACE "${HITCHECK_STB_DIR}")
target_link_libraries(
  hitcheck_dependencies
  INTERFACE Threads::Threads fmt::fmt nlohmann_json::nlohmann_json hitcheck_tinygltf
            PkgConfig::Bullet PkgConfig::Re2 PkgConfig::Clipper PkgConfig::Deflate PkgConfig::Icu
            PkgConfig::Md draco::draco meshoptimizer::meshoptimizer)
