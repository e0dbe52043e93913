# Builds for 64-bit Windows with Debian's MinGW, and runs what it builds under Wine.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

# GCC does not align the stack for AVX on Windows, so the assembler must not rely on that. It also
# relies on which registers its own copy of an inline function leaves alone, though the linker may
# take another unit's copy.
set(CMAKE_CXX_FLAGS_INIT "-fno-ipa-ra -Wa,-mbig-obj,-muse-unaligned-vector-move")
set(CMAKE_C_FLAGS_INIT "-Wa,-muse-unaligned-vector-move")
# The stack is as large as on Linux, where the limits on nesting were set.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,8388608,--no-insert-timestamp")
