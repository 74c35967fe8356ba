find_package(GTest REQUIRED)
find_package(tinyxml2 REQUIRED)
include(GoogleTest)

add_library(damier_test_support STATIC)
damier_add_folders(damier_test_support support ALONE host_device)
target_include_directories(damier_test_support PUBLIC .)
target_link_libraries(damier_test_support PUBLIC damier_internal GTest::gmock
    PRIVATE GIF::GIF PNG::PNG tinyxml2::tinyxml2)
target_compile_definitions(damier_test_support PUBLIC
    DAMIER_PROGRAM="$<TARGET_FILE:damier_cli>" DAMIER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# A French locale of the tests' own, since the machine may have none.
set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
file(MAKE_DIRECTORY ${locales})
add_custom_command(OUTPUT ${locales}/fr_FR.UTF-8/LC_CTYPE
    COMMAND localedef -i fr_FR -f UTF-8 ${locales}/fr_FR.UTF-8)
add_custom_target(damier_test_locale DEPENDS ${locales}/fr_FR.UTF-8/LC_CTYPE)
add_dependencies(damier_test_support damier_test_locale)
target_compile_definitions(damier_test_support PRIVATE DAMIER_LOCALES="${locales}")

# Tests take longer to optimise than to run. The oracles, which do their heavy work, are in the support.
target_compile_options(damier_test_support PRIVATE -Og INTERFACE -O0)

set_source_files_properties(boum/solver_test.cpp PROPERTIES COMPILE_OPTIONS -O1)
set_source_files_properties(support/host_device.cpp PROPERTIES COMPILE_OPTIONS -O2)

function(damier_test_program name)
    add_executable(${name})
    damier_add_folders(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE damier_test_support)
    add_dependencies(${name} damier_cli)
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
endfunction()

damier_test_program(damier_tests boum cli core life play terminal)
target_link_libraries(damier_tests PRIVATE
    damier_fuzz_targets damier_verdicts GTest::gtest_main hwy::hwy nlohmann_json::nlohmann_json)
target_compile_definitions(damier_tests PRIVATE
    $<TARGET_PROPERTY:damier_life_engines,INTERFACE_COMPILE_DEFINITIONS>)

add_dependencies(damier_tests random_grid)
target_compile_definitions(damier_tests PRIVATE DAMIER_EXAMPLE="$<TARGET_FILE:random_grid>")

# Preloaded into the program, to fill its disk or kill it as it writes.
add_library(damier_faulty_disk MODULE preload/faulty_disk.cpp)
target_compile_options(damier_faulty_disk PRIVATE -fno-sanitize=all)
target_link_options(damier_faulty_disk PRIVATE -fno-sanitize=all)
add_dependencies(damier_tests damier_faulty_disk)
target_compile_definitions(damier_tests PRIVATE DAMIER_FAULTY_DISK="$<TARGET_FILE:damier_faulty_disk>")

if(TARGET damier_cluster)
    damier_add_folders(damier_tests cluster)
    add_dependencies(damier_tests damier_cluster)
endif()

find_program(COMPUTE_SANITIZER compute-sanitizer HINTS ${CUDAToolkit_BIN_DIR})
if(DAMIER_HAS_CUDA AND COMPUTE_SANITIZER)
    add_test(NAME cuda.under_compute_sanitizer COMMAND ${COMPUTE_SANITIZER} --error-exitcode 1
        $<TARGET_FILE:damier_tests> --gtest_filter=*cuda_on_gpu)
    set_tests_properties(cuda.under_compute_sanitizer PROPERTIES SKIP_REGULAR_EXPRESSION "no GPU")
endif()

if(DAMIER_HAS_CUDA)
    target_compile_definitions(damier_tests PRIVATE
        DAMIER_PTXAS="${CUDAToolkit_BIN_DIR}/ptxas" DAMIER_STEP_PTX="$<TARGET_OBJECTS:damier_step_ptx>")

    # The kit can be copied to any machine with a driver, where its `run` tests and times the engine.
    add_executable(gpu_tests EXCLUDE_FROM_ALL life/cuda_test.cpp life/engine_contract_test.cpp)
    target_link_libraries(gpu_tests PRIVATE damier_test_support GTest::gtest_main hwy::hwy)
    target_compile_definitions(gpu_tests PRIVATE
        $<TARGET_PROPERTY:damier_life_engines,INTERFACE_COMPILE_DEFINITIONS>)
    set_target_properties(gpu_tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    add_custom_target(gpu_kit DEPENDS gpu_tests gpu_speeds damier_cli
        COMMAND ${PROJECT_SOURCE_DIR}/tools/gpu_kit.sh ${PROJECT_BINARY_DIR}/gpu-kit
            $<TARGET_FILE:gpu_tests> $<TARGET_FILE:gpu_speeds> $<TARGET_FILE:damier_cli>)
endif()

if(TARGET damier_widgets)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    damier_test_program(damier_window_tests window)
    add_dependencies(damier_window_tests damier_window)
    target_link_libraries(damier_window_tests PRIVATE damier_widgets Qt6::Test)
endif()

add_test(NAME example.random_grid COMMAND random_grid)
set_tests_properties(example.random_grid PROPERTIES PASS_REGULAR_EXPRESSION "Generation 100   Population [0-9]+\n[.O]*O"
    ENVIRONMENT LC_ALL=C)

# The checker and the kits hold none of damier's code, so the sanitizers have nothing to add.
if(NOT CMAKE_CXX_FLAGS MATCHES sanitize)
    add_test(NAME classroom COMMAND ${CMAKE_COMMAND} -E env DAMIER=$<TARGET_FILE:damier_cli>
        /usr/bin/python3 -B -m pytest --quiet -rs -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/classroom)
    set_tests_properties(classroom PROPERTIES COST 100)
endif()

# A sanitized library cannot be used by a plain program.
if(TARGET damier_pages AND NOT CMAKE_CXX_FLAGS MATCHES sanitize)
    add_test(NAME installation COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installation.sh
        ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR} ${locales})
endif()
