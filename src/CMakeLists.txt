find_package(Threads REQUIRED)

# Only stb's own folder goes on the include path: a cross-build must not see the host's headers.
find_path(STB_FOLDER stb_image_write.h PATHS /usr/include PATH_SUFFIXES stb
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)

file(GLOB core_sources CONFIGURE_DEPENDS
     base/*.c scene/*.c view/*.c raster/*.c methods/*.c picture/*.c formats/*.c player/*.c)
if(WIN32)
    list(FILTER core_sources EXCLUDE REGEX "_posix\\.c$")
else()
    list(FILTER core_sources EXCLUDE REGEX "_windows\\.c$")
endif()

add_library(zbuffer-core STATIC ${core_sources})
target_include_directories(zbuffer-core PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_include_directories(zbuffer-core SYSTEM PRIVATE ${STB_FOLDER})
target_link_libraries(zbuffer-core PUBLIC Threads::Threads m)

set(res ${PROJECT_SOURCE_DIR}/res)

add_executable(zbuffer-cli cli/cli.c cli/messages.c cli/options.c cli/stats.c cli/main_${system}.c)
target_include_directories(zbuffer-cli PRIVATE ${res})
target_link_libraries(zbuffer-cli PRIVATE zbuffer-core)
