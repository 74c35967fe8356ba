find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
    OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind 2.5 CONFIG REQUIRED)

nanobind_add_module(damier_python NB_STATIC NB_SUPPRESS_WARNINGS)
damier_add_folders(damier_python binding)
target_include_directories(damier_python PRIVATE .)
# Beyond the public headers, it uses only core/translate.hpp.
target_link_libraries(damier_python PRIVATE damier damier_headers)
target_compile_definitions(damier_python PRIVATE DAMIER_VERSION="${PROJECT_VERSION}")
target_link_options(damier_python PRIVATE LINKER:--exclude-libs,ALL)
target_compile_options(nanobind-static PRIVATE -w)

# The stubs are made by importing the package, so a copy of it is put together here.
set(package ${CMAKE_CURRENT_BINARY_DIR}/damier)
set_target_properties(damier_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})
add_custom_target(damier_python_stubs DEPENDS damier_python
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/damier ${package}
    COMMAND ${Python_EXECUTABLE} -B ${NB_DIR}/stubgen.py --quiet --recursive --module damier._core
        --import ${CMAKE_CURRENT_BINARY_DIR} --output-dir ${package}
        --pattern-file ${CMAKE_CURRENT_SOURCE_DIR}/stub-patterns.txt)

install(TARGETS damier_python LIBRARY DESTINATION damier)
install(DIRECTORY ${package}/_core DESTINATION damier)
install(DIRECTORY ../weights DESTINATION damier/share/damier)
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/locale DESTINATION damier/share)
add_dependencies(damier_python damier_catalogues)

set(licences ${SKBUILD_METADATA_DIR}/licenses/others)
damier_install_licences(${licences})
file(GLOB nanobind_licence ${NB_DIR}-*.dist-info/licenses/LICENSE ${NB_DIR}-*.dist-info/LICENSE)
install(FILES ${nanobind_licence} RENAME nanobind.txt DESTINATION ${licences})
# nanobind holds robin-map, whose licence is the first comment of its header.
file(READ ${NB_DIR}/ext/robin_map/include/tsl/robin_map.h header)
string(REGEX REPLACE "\\*/.*" "*/\n" notice "${header}")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/robin-map.txt "${notice}")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/robin-map.txt DESTINATION ${licences})
