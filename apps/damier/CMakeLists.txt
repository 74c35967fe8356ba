add_executable(damier_cli main.cpp)
set_target_properties(damier_cli PROPERTIES OUTPUT_NAME damier)
target_link_libraries(damier_cli PRIVATE damier_commands damier_terminal)
install(TARGETS damier_cli)
