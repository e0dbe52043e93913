# hitcheck_unite_folders(TARGET SOURCE...) compiles the sources of each folder of src/, with its
# subfolders, as one unit. Most of
# the compiler's and clang-tidy's time goes to the standard headers, which are then read once per
# folder. So a name that is private to a file must still be unique within its folder.
function(hitcheck_unite_folders target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${HITCHECK_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${PROJECT_SOURCE_DIR}/src")
    string(REGEX MATCH "^[^/]+" group "${source}")
    set(source "src/${source}")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
