# What `cmake --install` and CPack give: the program, a shared library with only the public API, its
# headers, a CMake package and the notices. The archive also carries the libraries that they need.
include(CMakePackageConfigHelpers)

add_library(hitcheck_shared SHARED $<TARGET_OBJECTS:hitcheck_library>)
target_link_libraries(hitcheck_shared PRIVATE hitcheck_dependencies)
target_include_directories(hitcheck_shared INTERFACE $<INSTALL_INTERFACE:include>
                                                     $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(hitcheck_shared INTERFACE cxx_std_20)
set_target_properties(hitcheck_shared PROPERTIES OUTPUT_NAME hitcheck EXPORT_NAME hitcheck
                                                 VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION})
add_library(hitcheck::hitcheck ALIAS hitcheck_shared)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # Unlike a RUNPATH, an RPATH also serves the libraries' own libraries.
  foreach(target hitcheck hitcheck_shared)
    set_target_properties(${target} PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/hitcheck")
    target_link_options(${target} PRIVATE LINKER:--disable-new-dtags)
  endforeach()
endif()

install(TARGETS hitcheck hitcheck_shared EXPORT hitcheck RUNTIME_DEPENDENCY_SET needed
        RUNTIME DESTINATION bin LIBRARY DESTINATION lib ARCHIVE DESTINATION lib)
set_target_properties(hitcheck PROPERTIES EXPORT_NAME program)
install(DIRECTORY include/hitcheck DESTINATION include)
install(EXPORT hitcheck NAMESPACE hitcheck:: FILE hitcheck-config.cmake DESTINATION lib/cmake/hitcheck)
write_basic_package_version_file(hitcheck-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/hitcheck-config-version.cmake" DESTINATION lib/cmake/hitcheck)
include(cmake/Notices.cmake)
hitcheck_install_notices(share/doc/hitcheck libstdc++6)

# Everything but the C library, which must be the system's own.
install(RUNTIME_DEPENDENCY_SET needed
        PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread)\\.so"
        LIBRARY DESTINATION lib/hitcheck COMPONENT bundled EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Checks a game's tables, sight, hits and fights without its engine")
set(CPACK_PACKAGE_DESCRIPTION "Lints Unreal DataTables, and simulates sight, melee tunneling and combat.")
set(CPACK_PACKAGE_CONTACT "The hitcheck developers")
set(CPACK_PACKAGE_FILE_NAME hitcheck-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PROJECT_CONFIG_FILE "${PROJECT_SOURCE_DIR}/cmake/Archive.cmake")
include(CPack)
