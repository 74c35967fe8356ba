find_package(GTest REQUIRED)
find_package(tinyxml2 REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(damier_tests ${sources} ../apps/cli/boum_board_text.cpp)
set_target_properties(damier_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(damier_tests PRIVATE . ../apps)
target_link_libraries(damier_tests PRIVATE damier damier_internal
    GIF::GIF GTest::gmock GTest::gtest_main hwy::hwy nlohmann_json::nlohmann_json PNG::PNG
    tinyxml2::tinyxml2)
target_compile_definitions(damier_tests PRIVATE
    $<TARGET_PROPERTY:damier_life_engines,INTERFACE_COMPILE_DEFINITIONS>
    DAMIER_PROGRAM="$<TARGET_FILE:damier_cli>" DAMIER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Tests take longer to optimise than to run.
target_compile_options(damier_tests PRIVATE -Og)
add_dependencies(damier_tests damier_cli)
gtest_discover_tests(damier_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

add_test(NAME example.random_grid COMMAND random_grid)
set_tests_properties(example.random_grid PROPERTIES PASS_REGULAR_EXPRESSION "Generation 10\n[.O]*O")
