add_executable(random_grid random_grid.cpp)
set_target_properties(random_grid PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(random_grid PRIVATE damier::damier)
