if(CMAKE_CROSSCOMPILING)
    set(with_wine ${CMAKE_CURRENT_SOURCE_DIR}/with-wine)
    set(wine wine)
endif()

find_program(BASH bash REQUIRED)

function(add_script_test name)
    add_test(NAME ${name}
             COMMAND ${with_wine} ${BASH} ${PROJECT_SOURCE_DIR}/tests/scripts/${name} ${ARGN})
    if(WIN32)
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK desktop)
    endif()
endfunction()

set(cli ${wine} $<TARGET_FILE:zbuffer-cli>)
add_script_test(cli ${cli})
add_test(NAME layers COMMAND ${BASH} ${PROJECT_SOURCE_DIR}/tests/scripts/layers ${CMAKE_NM}
                             ${PROJECT_BINARY_DIR}/src)

if(WIN32)
    add_subdirectory(dialog)
    add_script_test(package ${PROJECT_BINARY_DIR} ${CMAKE_OBJDUMP} ${wine})
    if(CMAKE_CROSSCOMPILING)
        add_script_test(same-on-both ${PROJECT_SOURCE_DIR}/build/host/zbuffer-cli ${cli})
    endif()
else()
    add_subdirectory(core)
    if(CMAKE_C_FLAGS MATCHES fuzzer)
        add_subdirectory(fuzz)
    endif()
endif()
