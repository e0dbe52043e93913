# The archive for Windows: one program that needs nothing else, the manual and the notices.
install(TARGETS hitcheck RUNTIME DESTINATION .)
include(cmake/Notices.cmake)
hitcheck_install_notices(. libstdc++6 mingw-w64-common unicode-data)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME hitcheck-${PROJECT_VERSION}-windows)
set(CPACK_STRIP_FILES ON)
include(CPack)
