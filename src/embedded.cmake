# Makes the C files that nobody writes: stb_image's code, and as strings the built-in course and the
# handouts' style.

set(image_reader ${CMAKE_CURRENT_BINARY_DIR}/generated_image_reader.c)
file(CONFIGURE OUTPUT ${image_reader} CONTENT [[
#include <stdlib.h>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_BMP

#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_FAILURE_STRINGS
#define STBI_NO_THREAD_LOCALS
#define STBI_ASSERT(condition)

/* No picture within the limit needs more at once. A damaged file may ask for any amount. */
#define MOST_BYTES 1100000000
#define STBI_MALLOC(size) ((size) > MOST_BYTES ? NULL : calloc(1, size))
#define STBI_REALLOC(old, size) ((size) > MOST_BYTES ? NULL : realloc(old, size))
#define STBI_FREE(old) free(old)
#include <stb_image.h>
]] @ONLY)
# It lets a number in a damaged header overflow, and checks the result afterwards.
set_source_files_properties(${image_reader} PROPERTIES COMPILE_OPTIONS "-w;-O2;-fwrapv;-fno-sanitize=shift")

foreach(file lessons-sl.txt lessons-en.txt handout.css)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${res}/${file})
    file(READ ${res}/${file} bytes HEX)
    string(MAKE_C_IDENTIFIER ${file} name)
    string(REGEX REPLACE ".." "'\\\\x\\0'," ${name} ${bytes})
endforeach()
set(course_data ${CMAKE_CURRENT_BINARY_DIR}/generated_course.c)
file(CONFIGURE OUTPUT ${course_data} CONTENT [[
extern const char LESSONS_SL[], LESSONS_EN[], HANDOUT_STYLE[];
const char LESSONS_SL[] = {@lessons_sl_txt@ 0};
const char LESSONS_EN[] = {@lessons_en_txt@ 0};
const char HANDOUT_STYLE[] = {@handout_css@ 0};
]] @ONLY)
