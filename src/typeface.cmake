# Makes one C file: stb_truetype's code, and the letters of DejaVu Sans that the phrases use.

# Only stb's own folder goes on the include path: a cross-build must not see the host's headers.
find_path(STB_FOLDER stb_truetype.h PATHS /usr/include PATH_SUFFIXES stb
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_file(TYPEFACE DejaVuSans.ttf PATHS /usr $ENV{MSYSTEM_PREFIX}
          PATH_SUFFIXES share/fonts/truetype/dejavu share/fonts/TTF NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_program(HB_SUBSET hb-subset REQUIRED)

file(GLOB phrase_files ${res}/*.inc)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${phrase_files})
set(letters ${CMAKE_CURRENT_BINARY_DIR}/letters.txt)
set(subset ${CMAKE_CURRENT_BINARY_DIR}/typeface.ttf)
execute_process(COMMAND ${CMAKE_COMMAND} -E cat ${phrase_files} OUTPUT_FILE ${letters}
                COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${HB_SUBSET} ${TYPEFACE} --text-file=${letters} --unicodes+=20-7E
                        --no-hinting --drop-tables+=GSUB,GPOS,GDEF,MATH --output-file=${subset}
                COMMAND_ERROR_IS_FATAL ANY)

file(READ ${subset} bytes HEX)
string(REGEX REPLACE ".." "0x\\0," bytes ${bytes})
set(typeface_data ${CMAKE_CURRENT_BINARY_DIR}/generated_typeface.c)
file(CONFIGURE OUTPUT ${typeface_data} CONTENT [[
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

extern const unsigned char TYPEFACE_FILE[];
const unsigned char TYPEFACE_FILE[] = {@bytes@};
]] @ONLY)
