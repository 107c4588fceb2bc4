add_executable(fuzz-models fuzz_models.c)
target_link_libraries(fuzz-models PRIVATE zbuffer-core)
target_link_options(fuzz-models PRIVATE -fsanitize=fuzzer)

add_script_test(fuzz $<TARGET_FILE:fuzz-models> -seed=1 -runs=12000)
