# hitcheck_embed(NAME FILE...) compiles files into the library as embedded::NAME(); see
# src/core/embedded.h. Paths are from the project's root. One that was not found gives empty text.
if(CMAKE_CROSSCOMPILING)
  set(embedder "${PROJECT_BINARY_DIR}/embed")
  add_custom_command(OUTPUT "${embedder}" DEPENDS cmake/embed.cpp VERBATIM
                     COMMAND c++ -O2 "${PROJECT_SOURCE_DIR}/cmake/embed.cpp" -o "${embedder}")
else()
  set(embedder hitcheck_embed)
  add_executable(hitcheck_embed cmake/embed.cpp)
endif()

function(hitcheck_embed name)
  set(files ${ARGN})
  list(FILTER files EXCLUDE REGEX "-NOTFOUND$")
  set(output "${PROJECT_BINARY_DIR}/embedded_${name}.cpp")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND ${embedder} ${name} "${output}" ${files}
    DEPENDS ${embedder} ${files}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMENT "Embedding ${name}"
    VERBATIM)
  target_sources(hitcheck_library PRIVATE "${output}")
endfunction()
