# Finds the libraries and gathers them in the target hitcheck_dependencies. Their headers count as
# system headers, so our strict warnings leave them alone.
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 REQUIRED)
pkg_check_modules(Assimp REQUIRED IMPORTED_TARGET assimp)
pkg_check_modules(TinyGltf REQUIRED IMPORTED_TARGET tinygltf)
pkg_check_modules(Clipper REQUIRED IMPORTED_TARGET polyclipping)

# Teams' patterns run on any text, and std::regex overflows the stack on a long cell.
pkg_check_modules(Re2 REQUIRED IMPORTED_TARGET re2)

# find_package(Bullet) would pick the float build, whose verdicts go wrong far from the origin.
pkg_check_modules(Bullet REQUIRED IMPORTED_TARGET bullet-float64)

find_path(HITCHECK_STB_DIR stb_truetype.h PATH_SUFFIXES stb REQUIRED)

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
  INTERFACE Threads::Threads fmt::fmt nlohmann_json::nlohmann_json PkgConfig::TinyGltf
            PkgConfig::Bullet PkgConfig::Re2 PkgConfig::Assimp PkgConfig::Clipper)
