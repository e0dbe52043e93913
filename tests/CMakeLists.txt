if(WIN32)
  file(CONFIGURE OUTPUT embedded_catch.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
  add_library(hitcheck_catch STATIC "${CMAKE_CURRENT_BINARY_DIR}/embedded_catch.cpp")
  target_compile_options(hitcheck_catch PRIVATE -O0)
  add_library(Catch2::Catch2WithMain ALIAS hitcheck_catch)
else()
  find_package(Catch2 REQUIRED)
  include(Catch)
endif()

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER test_sources EXCLUDE REGEX "/(consumer|fuzz|program)/main.cpp$")
add_executable(hitcheck_tests ${test_sources})
target_include_directories(hitcheck_tests PRIVATE . ../src)
target_link_libraries(hitcheck_tests PRIVATE hitcheck_library hitcheck_dependencies
                                             Catch2::Catch2WithMain)
target_compile_definitions(hitcheck_tests PRIVATE HITCHECK_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                  HITCHECK_PROGRAM="$<TARGET_FILE:hitcheck>")
add_dependencies(hitcheck_tests hitcheck)
target_compile_options(hitcheck_tests PRIVATE -O0) # Optimising them costs more than it saves.
set_source_files_properties(support/picture.cpp PROPERTIES COMPILE_OPTIONS -O1) # But for pixels.

# Catch2's header is as heavy as many test files, so they are compiled in a few large units.
set_target_properties(hitcheck_tests PROPERTIES UNITY_BUILD ${HITCHECK_UNITY}
                                                UNITY_BUILD_BATCH_SIZE 24)
set_source_files_properties(support/picture.cpp support/process.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Here only so that it is checked with the other code.
add_executable(hitcheck_consumer EXCLUDE_FROM_ALL consumer/main.cpp)
target_link_libraries(hitcheck_consumer PRIVATE hitcheck::hitcheck)

add_executable(hitcheck_released_program released/v1/program/main.cpp)
target_link_libraries(hitcheck_released_program PRIVATE hitcheck::hitcheck)
add_dependencies(hitcheck_tests hitcheck_released_program)
target_compile_definitions(
  hitcheck_tests PRIVATE HITCHECK_RELEASED_PROGRAM="$<TARGET_FILE:hitcheck_released_program>")

if(HITCHECK_SANITIZE)
  target_compile_definitions(hitcheck_tests PRIVATE HITCHECK_SANITIZED)
endif()

# CTest starts the costliest tests first, so that none is left to run alone at the end.
# scripts/check-windows runs the tests for Windows itself.
if(NOT WIN32)
  set(properties SKIP_REGULAR_EXPRESSION "SKIPPED:" TIMEOUT 900)
  catch_discover_tests(hitcheck_tests TEST_SPEC "[slow]" PROPERTIES ${properties} COST 100)
  catch_discover_tests(hitcheck_tests TEST_SPEC "~[slow]" PROPERTIES ${properties})
endif()
