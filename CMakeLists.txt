cmake_minimum_required(VERSION 3.21)
project(hitcheck VERSION 0.1.0 LANGUAGES CXX)

option(HITCHECK_TESTS "Build the tests" OFF)
option(HITCHECK_WERROR "Treat warnings as errors" OFF)
option(HITCHECK_CGAL "Allow the benchmark against CGAL to be built" OFF)
option(HITCHECK_UNITY "Compile each folder as one unit" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-adds would make results depend on the processor, so contraction is always off.
if(MSVC)
  add_compile_options(/W4 /utf-8 /fp:precise)
else()
  # Designated initialisers leave members to their defaults on purpose.
  add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers
                      -ffp-contract=off -fno-math-errno -fno-trapping-math)
  if(HITCHECK_WERROR)
    add_compile_options(-Werror)
  endif()
endif()

include(cmake/Dependencies.cmake)
include(cmake/Embed.cmake)
include(cmake/Unity.cmake)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.cpp)
file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
list(REMOVE_ITEM library_sources ${cli_sources})

add_library(hitcheck_library STATIC ${library_sources})
set_target_properties(hitcheck_library PROPERTIES OUTPUT_NAME hitcheck)
target_include_directories(hitcheck_library PUBLIC include PRIVATE src)
target_link_libraries(hitcheck_library PRIVATE hitcheck_dependencies)
target_compile_definitions(hitcheck_library PRIVATE HITCHECK_VERSION="${PROJECT_VERSION}")
hitcheck_unite_folders(hitcheck_library ${library_sources})
set_source_files_properties(src/plot/stb.cpp src/core/platform.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

hitcheck_embed(regular_font "${HITCHECK_REGULAR_FONT}")
hitcheck_embed(bold_font "${HITCHECK_BOLD_FONT}")
hitcheck_embed(east_asian_font "${HITCHECK_EAST_ASIAN_FONT}")
hitcheck_embed(default_profile "${PROJECT_SOURCE_DIR}/src/skills/default_profile.json")

hitcheck_embed(rule_manual "${PROJECT_SOURCE_DIR}/docs/rules.md")

add_executable(hitcheck ${cli_sources})
target_include_directories(hitcheck PRIVATE src)
target_link_libraries(hitcheck PRIVATE hitcheck_library CLI11::CLI11 fmt::fmt)
hitcheck_unite_folders(hitcheck ${cli_sources})

add_subdirectory(bench EXCLUDE_FROM_ALL)

if(HITCHECK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
