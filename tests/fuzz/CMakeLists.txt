set(runs_models 8000)
set(runs_course 2000) # each lesson is also written as a handout
foreach(kind models course)
    add_executable(fuzz-${kind} fuzz_${kind}.c)
    target_link_libraries(fuzz-${kind} PRIVATE zbuffer-core)
    target_link_options(fuzz-${kind} PRIVATE -fsanitize=fuzzer)
    add_test(NAME fuzz-${kind} COMMAND ${BASH} ${PROJECT_SOURCE_DIR}/tests/scripts/fuzz
                                       $<TARGET_FILE:fuzz-${kind}> -seed=1 -runs=${runs_${kind}})
endforeach()
