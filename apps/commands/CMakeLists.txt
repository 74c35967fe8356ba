# The command line, which damier, damier-window and damier-cluster share.
add_library(damier_commands STATIC)
damier_add_folders(damier_commands . life boum)
target_compile_definitions(damier_commands PRIVATE DAMIER_VERSION="${PROJECT_VERSION}")
target_link_libraries(damier_commands
    PUBLIC damier_plain PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
# Arguments and JSON gain little from optimisation, and both libraries are slow to optimise.
target_compile_options(damier_commands PRIVATE $<$<CONFIG:Release>:-O1>)
