# Writes the man pages and the completion from the command line's own grammar.
add_executable(damier_manual)
damier_add_folders(damier_manual .)
set_target_properties(damier_manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(damier_manual PRIVATE damier_commands)
