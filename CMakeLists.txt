cmake_minimum_required(VERSION 3.21)
project(hitcheck VERSION 0.1.0 LANGUAGES CXX)

option(HITCHECK_TESTS "Build the tests" OFF)
option(HITCHECK_WERROR "Treat warnings as errors" OFF)
option(HITCHECK_CGAL "Allow the benchmark against CGAL to be built" OFF)
option(HITCHECK_COVERAGE_PEERS "Allow the benchmark against Embree and Recast to be built" OFF)
option(HITCHECK_UNITY "Compile each folder as one unit" ON)
set(HITCHECK_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-adds would make results depend on the processor, so contraction is always off.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)

include(cmake/Dependencies.cmake)
include(cmake/Embed.cmake)
include(cmake/Unity.cmake)

# Designated initialisers leave members to their defaults on purpose.
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers)
if(HITCHECK_WERROR)
  add_compile_options(-Werror)
endif()

if(HITCHECK_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1 -D_GLIBCXX_ASSERTIONS")
  add_compile_options(-fsanitize=${HITCHECK_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${HITCHECK_SANITIZE})
endif()

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.cpp)
file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
list(REMOVE_ITEM library_sources ${cli_sources})

# The same objects make the shared library, which shows only the public API.
add_library(hitcheck_library STATIC ${library_sources})
set_target_properties(hitcheck_library PROPERTIES POSITION_INDEPENDENT_CODE ON
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_include_directories(hitcheck_library PUBLIC include PRIVATE src)
target_link_libraries(hitcheck_library PRIVATE hitcheck_dependencies)
target_compile_definitions(hitcheck_library PRIVATE HITCHECK_VERSION="${PROJECT_VERSION}")
hitcheck_unite_folders(hitcheck_library ${library_sources})
set_source_files_properties(src/plot/stb.cpp src/core/platform.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

hitcheck_embed(regular_font "${HITCHECK_REGULAR_FONT}")
hitcheck_embed(bold_font "${HITCHECK_BOLD_FONT}")
hitcheck_embed(east_asian_font "${HITCHECK_EAST_ASIAN_FONT}")
hitcheck_embed(none_preset src/load/presets/none.json)
hitcheck_embed(sonheim_preset src/load/presets/sonheim.json)
hitcheck_embed(explorer_page src/sight/report/explore/explorer.html)
hitcheck_embed(explorer_script src/sight/report/explore/explorer.js)
hitcheck_embed(results_page src/report/page.html)
hitcheck_embed(rule_manual docs/rules.md)
hitcheck_embed(glossary docs/glossary.md)
file(GLOB example_game CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" data/*.json data/*.gltf scenarios/*.json)
hitcheck_embed(example_game ${example_game})

add_executable(hitcheck ${cli_sources})
target_include_directories(hitcheck PRIVATE src)
target_link_libraries(hitcheck PRIVATE hitcheck_library ${program_libraries})
hitcheck_unite_folders(hitcheck ${cli_sources})

if(WIN32)
  target_sources(hitcheck PRIVATE cmake/windows/hitcheck.rc)
  add_library(hitcheck::hitcheck ALIAS hitcheck_library)
  include(cmake/windows/Install.cmake)
else()
  include(cmake/Install.cmake)
endif()
add_subdirectory(bench EXCLUDE_FROM_ALL)

# Built only by scripts/fuzz.
add_executable(hitcheck_fuzz EXCLUDE_FROM_ALL tests/fuzz/main.cpp tests/fuzz/targets.cpp
               tests/support/animation_writer.cpp tests/support/asset_writer.cpp tests/support/map_writer.cpp)
target_include_directories(hitcheck_fuzz PRIVATE src tests)
target_link_libraries(hitcheck_fuzz PRIVATE hitcheck_library hitcheck_dependencies)
target_link_options(hitcheck_fuzz PRIVATE -fsanitize=fuzzer)

if(HITCHECK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
