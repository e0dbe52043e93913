# hitcheck_embed(NAME FILE...) compiles files into the library as embedded::NAME(); see
# src/core/embedded.h. Paths are from the project's root. One that was not found gives empty text.
add_executable(hitcheck_embed cmake/embed.cpp)

function(hitcheck_embed name)
  set(files ${ARGN})
  list(FILTER files EXCLUDE REGEX "-NOTFOUND$")
  set(output "${PROJECT_BINARY_DIR}/embedded_${name}.cpp")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND hitcheck_embed ${name} "${output}" ${files}
    DEPENDS hitcheck_embed ${files}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMENT "Embedding ${name}"
    VERBATIM)
  target_sources(hitcheck_library PRIVATE "${output}")
endfunction()
