# Finds the libraries and gathers them in the target hitcheck_dependencies. Their headers count as
# system headers, so our strict warnings leave them alone.
find_package(Threads REQUIRED)
# A Json must not turn into a number or a string unasked.
add_compile_definitions(JSON_USE_IMPLICIT_CONVERSIONS=0)
if(WIN32)
  include(cmake/windows/Libraries.cmake)
else()
  include(cmake/SystemLibraries.cmake)
endif()

# Debian builds tinygltf as a library. Elsewhere it is a header, which we compile.
if(TinyGltf_FOUND)
  add_library(hitcheck_tinygltf ALIAS PkgConfig::TinyGltf)
else()
  find_path(HITCHECK_TINYGLTF_DIR tiny_gltf.h REQUIRED)
  file(CONFIGURE OUTPUT embedded_tinygltf.cpp CONTENT
       "#define TINYGLTF_IMPLEMENTATION\n#include <nlohmann/json.hpp>\n#include <tiny_gltf.h>\n")
  add_library(hitcheck_tinygltf STATIC "${PROJECT_BINARY_DIR}/embedded_tinygltf.cpp")
  set_target_properties(hitcheck_tinygltf PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(hitcheck_tinygltf SYSTEM PUBLIC "${HITCHECK_TINYGLTF_DIR}")
  target_link_libraries(hitcheck_tinygltf PRIVATE ${libraries})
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
target_link_libraries(hitcheck_dependencies INTERFACE Threads::Threads hitcheck_tinygltf ${libraries})
