# The command line, which damier and its siblings share.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX /main.cpp$)
add_library(damier_commands STATIC ${sources})
target_compile_definitions(damier_commands PRIVATE DAMIER_VERSION="${PROJECT_VERSION}")
target_link_libraries(damier_commands
    PUBLIC damier_terminal PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
# Parsing arguments gains nothing from optimisation, and CLI11 is slow to optimise.
set_source_files_properties(grammar.cpp PROPERTIES COMPILE_OPTIONS -O1)

add_executable(damier_cli main.cpp)
set_target_properties(damier_cli PROPERTIES OUTPUT_NAME damier)
target_link_libraries(damier_cli PRIVATE damier_commands)
install(TARGETS damier_cli)
