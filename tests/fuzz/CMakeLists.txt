# The tests replay the inputs that once failed, through the same targets.
add_library(damier_fuzz_targets STATIC targets.cpp)
target_include_directories(damier_fuzz_targets PUBLIC ..)
target_link_libraries(damier_fuzz_targets PUBLIC damier_commands PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(damier_fuzz_targets PRIVATE
    DAMIER_IMAGE_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures/images")

if(DAMIER_FUZZER)
    add_executable(damier_fuzzer main.cpp)
    target_link_libraries(damier_fuzzer PRIVATE damier_fuzz_targets)
    target_link_options(damier_fuzzer PRIVATE -fsanitize=fuzzer)
else()
    # Compiled all the same, so that it is linted and cannot rot.
    add_library(damier_fuzzer OBJECT main.cpp)
    target_link_libraries(damier_fuzzer PRIVATE damier_fuzz_targets)
endif()
if(NOT DAMIER_FUZZER)
    damier_optimise_lightly(damier_fuzz_targets)
endif()
