// The stb libraries are compiled here, under our floating-point flags, so that pictures have the
// same bytes on every machine.
#ifndef __clang_analyzer__
#define STB_TRUETYPE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>
#include <stb_truetype.h>
#endif
