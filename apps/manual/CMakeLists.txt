# Writes the man pages and the completion from the command line's own grammar.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(damier_manual ${sources})
set_target_properties(damier_manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(damier_manual PRIVATE damier_commands)
