# The command line, which damier, damier-window and damier-cluster share.
add_library(damier_commands STATIC)
damier_add_folders(damier_commands . life boum)
target_compile_definitions(damier_commands PRIVATE DAMIER_VERSION="${PROJECT_VERSION}")
target_link_libraries(damier_commands
    PUBLIC damier_plain PRIVATE damier_figures CLI11::CLI11 nlohmann_json::nlohmann_json)
damier_optimise_lightly(damier_commands)
