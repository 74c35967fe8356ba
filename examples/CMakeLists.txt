# This builds within damier, and on its own against an installed one.
cmake_minimum_required(VERSION 3.25)
project(damier_examples LANGUAGES CXX)
if(NOT TARGET damier::damier)
    find_package(damier 0.1 REQUIRED)
endif()

add_executable(random_grid random_grid.cpp)
set_target_properties(random_grid PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(random_grid PRIVATE damier::damier)
