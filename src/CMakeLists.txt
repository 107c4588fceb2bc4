find_package(Threads REQUIRED)

if(WIN32)
    find_library(ZLIB_LIBRARY libz.a REQUIRED) # not the import library: the exe needs no DLL
endif()
find_package(ZLIB REQUIRED)

set(res ${PROJECT_SOURCE_DIR}/res)

file(GLOB core_sources CONFIGURE_DEPENDS */*.c methods/*/*.c)
list(FILTER core_sources EXCLUDE REGEX "/src/(cli|dialog)/[^/]*$")
if(WIN32)
    list(FILTER core_sources EXCLUDE REGEX "_posix\\.c$")
else()
    list(FILTER core_sources EXCLUDE REGEX "_windows\\.c$")
endif()

include(typeface.cmake)
include(embedded.cmake)

add_library(zbuffer-core STATIC ${core_sources} ${typeface_data} ${image_reader} ${course_data})
target_include_directories(zbuffer-core SYSTEM PRIVATE ${STB_FOLDER})
target_include_directories(zbuffer-core PUBLIC ${PROJECT_SOURCE_DIR}/include ${res})
target_include_directories(zbuffer-core PRIVATE .) # for the fast routes, which see into methods
target_link_libraries(zbuffer-core PUBLIC Threads::Threads ZLIB::ZLIB m)

# On Win64, GCC may put 32-byte aligned moves on a 16-byte aligned stack (its bug 54412).
set(avx2 -mavx2 $<$<BOOL:${WIN32}>:-Wa$<COMMA>-muse-unaligned-vector-move>)
set_source_files_properties(fast/kernel_avx2.c PROPERTIES COMPILE_OPTIONS "${avx2}")

# No time is spent in these, and the exe must fit a floppy disk.
file(GLOB_RECURSE cold_sources cli/*.c controller/*.c course/*.c dialog/*.c settings/*.c stage/*.c
     words/*.c methods/explain.c run/working.c picture/diagram.c picture/highlight.c
     picture/outside.c picture/outside_marks.c picture/s[kl]*.c picture/tree_chart.c)
set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Os>)

add_executable(zbuffer-cli cli/cli.c cli/call.c cli/checking.c cli/messages.c cli/options.c cli/json.c cli/watch.c
               cli/main_${system}.c)
target_link_libraries(zbuffer-cli PRIVATE zbuffer-core)

if(NOT WIN32)
    return()
endif()

file(GLOB_RECURSE dialog_sources CONFIGURE_DEPENDS dialog/*.c)
file(GLOB scripts CONFIGURE_DEPENDS ${res}/*.rc)
file(GLOB included_by_scripts CONFIGURE_DEPENDS ${res}/*.h ${res}/zbuffer.*
     ${PROJECT_SOURCE_DIR}/docs/*.html)
set_source_files_properties(${scripts} PROPERTIES OBJECT_DEPENDS "${included_by_scripts}")

add_executable(ZBuffer WIN32 ${dialog_sources} ${scripts})
target_include_directories(ZBuffer PRIVATE dialog)
target_link_libraries(ZBuffer PRIVATE zbuffer-core comctl32 comdlg32 ole32 shell32 uuid)

foreach(program ZBuffer zbuffer-cli)
    configure_file(${res}/version.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${program}.rc
                                PROPERTIES OBJECT_DEPENDS ${res}/zbuffer.manifest)
endforeach()
