find_library(CMOCKA cmocka REQUIRED)
find_library(STB_LIBRARY stb REQUIRED)

add_library(test-support STATIC support.c parts.c plot_reader.c ray_caster.c roberts.c
            student.c checking.c headless.c)
target_link_libraries(test-support PUBLIC zbuffer-core ${CMOCKA})

file(GLOB sources CONFIGURE_DEPENDS test_*.c)
foreach(source ${sources})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test-support)
    add_test(NAME ${name} COMMAND ${name})
endforeach()

target_link_libraries(test_files PRIVATE ${STB_LIBRARY})
target_link_libraries(test_figures PRIVATE ${STB_LIBRARY})
target_link_libraries(test_homework PRIVATE zbuffer-core ${STB_LIBRARY}) # our own reader first
target_link_options(test_files PRIVATE LINKER:--wrap=rename)
target_link_options(test_memory PRIVATE LINKER:--wrap=calloc,--wrap=realloc)
set_tests_properties(test_routes test_worker test_controller test_controller_files
                     test_controller_course test_handouts test_pool test_sort PROPERTIES LABELS threads)
