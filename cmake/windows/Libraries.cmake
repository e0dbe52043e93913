# Compiles the libraries for Windows, from the source packages that scripts/windows.sh has unpacked
# into HITCHECK_SOURCES. Their headers are this system's own, linked into its `include` folder.
enable_language(C RC)
include_directories(SYSTEM "${HITCHECK_SOURCES}/include")
add_compile_definitions(BT_USE_DOUBLE_PRECISION U_STATIC_IMPLEMENTATION)
set(HITCHECK_STB_DIR "${HITCHECK_SOURCES}/include")

# hitcheck_vendored(PACKAGE SOURCES pattern... [WITHOUT regex] [INCLUDES folder...] [DEFINES name...]
#                   [UNITY count])
function(hitcheck_vendored package)
  cmake_parse_arguments(PARSE_ARGV 1 own "" "WITHOUT;UNITY" "SOURCES;INCLUDES;DEFINES")
  list(TRANSFORM own_SOURCES PREPEND "${HITCHECK_SOURCES}/${package}/")
  list(TRANSFORM own_INCLUDES PREPEND "${HITCHECK_SOURCES}/${package}/")
  file(GLOB_RECURSE sources ${own_SOURCES})
  if(own_WITHOUT)
    list(FILTER sources EXCLUDE REGEX "${own_WITHOUT}")
  endif()
  add_library(vendored_${package} STATIC ${sources})
  target_include_directories(vendored_${package} PRIVATE ${own_INCLUDES})
  target_compile_definitions(vendored_${package} PRIVATE ${own_DEFINES})
  target_compile_options(vendored_${package} PRIVATE -w -O2)
  set_target_properties(vendored_${package} PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS ON)
  if(own_UNITY)
    set_target_properties(vendored_${package} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${own_UNITY})
  endif()
  set(libraries ${libraries} vendored_${package} PARENT_SCOPE)
endfunction()

hitcheck_vendored(bullet SOURCES src/btBulletCollisionAll.cpp src/btLinearMathAll.cpp INCLUDES src)
hitcheck_vendored(draco UNITY 40 INCLUDES src
                  SOURCES src/draco/attributes/*.cc src/draco/compression/*.cc src/draco/core/*.cc
                          src/draco/mesh/*.cc src/draco/metadata/*.cc src/draco/point_cloud/*.cc
                  WITHOUT "_test(_utils)?\\.cc$")
hitcheck_vendored(fmtlib SOURCES src/format.cc)
hitcheck_vendored(icu SOURCES source/common/*.cpp INCLUDES source/common
                  DEFINES U_COMMON_IMPLEMENTATION UCONFIG_NO_FILE_IO UCONFIG_NO_SERVICE
                          UCONFIG_NO_BREAK_ITERATION UCONFIG_NO_IDNA)
hitcheck_vendored(code_pages SOURCES *.c INCLUDES ../icu/source/common)
hitcheck_vendored(libdeflate SOURCES lib/*.c)
hitcheck_vendored(libmd SOURCES src/md5.c src/md5hl.c INCLUDES . DEFINES HAVE_UNISTD_H)
hitcheck_vendored(libpolyclipping SOURCES cpp/clipper.cpp WITHOUT "/cpp/.*/")
hitcheck_vendored(meshoptimizer SOURCES src/*codec.cpp src/vertexfilter.cpp)
hitcheck_vendored(re2 SOURCES re2/*.cc util/rune.cc util/strutil.cc INCLUDES . WITHOUT "/(testing|fuzzing)/")

set(HITCHECK_TINYGLTF_DIR "${HITCHECK_SOURCES}/include")
set(program_libraries vendored_fmtlib)
