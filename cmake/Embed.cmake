# hitcheck_embed(NAME FILE) compiles FILE into the library as embedded::NAME(); see
# src/core/embedded.h. A FILE that was not found gives empty text.
add_executable(hitcheck_embed cmake/embed.cpp)

function(hitcheck_embed name file)
  if(NOT file)
    set(file "")
  endif()
  set(output "${PROJECT_BINARY_DIR}/embedded_${name}.cpp")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND hitcheck_embed ${name} "${output}" ${file}
    DEPENDS hitcheck_embed ${file}
    COMMENT "Embedding ${name}"
    VERBATIM)
  target_sources(hitcheck_library PRIVATE "${output}")
endfunction()
