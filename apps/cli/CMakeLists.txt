file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(damier_cli ${sources})
set_target_properties(damier_cli PROPERTIES OUTPUT_NAME damier)
target_include_directories(damier_cli PRIVATE ..)
target_compile_definitions(damier_cli PRIVATE DAMIER_VERSION="${PROJECT_VERSION}")
target_link_libraries(damier_cli PRIVATE
    damier damier_internal CLI11::CLI11 nlohmann_json::nlohmann_json)
# Parsing arguments gains nothing from optimisation, and CLI11 is slow to optimise.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O1)

install(TARGETS damier_cli)
