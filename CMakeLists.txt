cmake_minimum_required(VERSION 3.21)
project(ZBuffer VERSION 3.0.0 LANGUAGES C)

option(ZBUFFER_STRICT "Treat warnings as errors" OFF)
option(ZBUFFER_TESTS "Build the tests" OFF)
option(ZBUFFER_BENCH "Build the comparisons with Mesa and Embree" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

set(c_options
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wcast-qual -Wvla -Wundef -Wformat=2
    -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings
    $<$<C_COMPILER_ID:Clang>:-Wmissing-variable-declarations> # a method that its table lacks
    -ffp-contract=off # the same pixels on every processor
    -ffunction-sections -fno-math-errno -fno-trapping-math
    $<$<BOOL:${ZBUFFER_STRICT}>:-Werror>)
add_compile_options("$<$<COMPILE_LANGUAGE:C>:${c_options}>")
add_compile_definitions(ZBUFFER_VERSION="${PROJECT_VERSION}")

if(WIN32)
    enable_language(RC)
    add_compile_definitions(UNICODE _UNICODE _WIN32_WINNT=0x0A00 __USE_MINGW_ANSI_STDIO=1)
    add_link_options(-static LINKER:--dynamicbase,--nxcompat,--high-entropy-va,--gc-sections $<$<CONFIG:Release>:-s>)
    set(system windows)
else()
    add_compile_definitions(_XOPEN_SOURCE=700 _DEFAULT_SOURCE)
    set(system posix)
endif()

add_subdirectory(src)

if(WIN32)
    install(TARGETS ZBuffer zbuffer-cli DESTINATION .)
    install(FILES docs/Navodila-Guide.html docs/NOTICES.txt DESTINATION .)
    # The course as handouts. A build for another system needs the host's program to write them.
    set(writer $<IF:$<BOOL:${CMAKE_CROSSCOMPILING}>,${PROJECT_SOURCE_DIR}/build/host/zbuffer-cli,$<TARGET_FILE:zbuffer-cli>>)
    foreach(names "sl;Tecaj.html;Tecaj-resitve.html" "en;Course.html;Course-answers.html")
        list(POP_FRONT names language handout answers)
                install(CODE "execute_process(COMMAND \"${writer}\" --lesson all --language ${language}
                          --handout ${handout} --answers ${answers}
                          WORKING_DIRECTORY \"${PROJECT_BINARY_DIR}\" RESULT_VARIABLE failure)
                      if(failure)
                          message(WARNING \"${handout} was not written. Build the host preset first.\")
                      endif()")
        install(FILES ${PROJECT_BINARY_DIR}/${handout} ${PROJECT_BINARY_DIR}/${answers}
                DESTINATION . OPTIONAL)
endforeach()
    set(CPACK_GENERATOR ZIP)
    set(CPACK_PACKAGE_FILE_NAME ZBuffer-${PROJECT_VERSION}-win64)
    set(CPACK_PACKAGE_DIRECTORY ${PROJECT_SOURCE_DIR}/build/package)
    include(CPack)
else()
    install(TARGETS zbuffer-cli)
endif()

if(ZBUFFER_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(ZBUFFER_BENCH)
    add_subdirectory(tests/bench)
endif()
