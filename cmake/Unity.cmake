# hitcheck_unite_folders(TARGET SOURCE...) compiles the sources of each folder as one unit. Most of
# the compiler's and clang-tidy's time goes to the standard headers, which are then read once per
# folder. So a name that is private to a file must still be unique within its folder.
function(hitcheck_unite_folders target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${HITCHECK_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
