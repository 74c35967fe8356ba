# Code that waits on a person or a parser gains little from optimisation, which is slow. The builds with
# sanitizers have the configuration None.
set(DAMIER_LIGHT_OPTIMISATION $<$<CONFIG:Release>:-O1> $<$<CONFIG:None>:-O0>)

# The standard headers that nearly every unit reads are compiled once for each level of optimisation.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
foreach(target damier_precompiled damier_precompiled_lightly)
    add_library(${target} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(${target} PRIVATE fmt::fmt)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <cmath> <filesystem>
        <functional> <istream> <map> <memory> <optional> <span> <thread> <variant> <vector> <fmt/format.h>)
endforeach()
target_compile_options(damier_precompiled_lightly PRIVATE ${DAMIER_LIGHT_OPTIMISATION})

function(damier_optimise_lightly target)
    target_compile_options(${target} PRIVATE ${DAMIER_LIGHT_OPTIMISATION})
    target_precompile_headers(${target} REUSE_FROM damier_precompiled_lightly)
endfunction()

# A folder with one of these names holds code for some platforms only. A build leaves out the others'.
if(EMSCRIPTEN)
    set(DAMIER_FOREIGN_FOLDERS "native|posix|linux")
else()
    set(DAMIER_FOREIGN_FOLDERS "web")
endif()

# Sets `result` to the given folders and all those below them that this platform builds.
function(damier_folders_under result)
    set(folders "")
    foreach(top IN LISTS ARGN)
        file(GLOB_RECURSE below LIST_DIRECTORIES ON CONFIGURE_DEPENDS ${top}/*)
        list(FILTER below EXCLUDE REGEX "(\\.[a-z]+|/(${DAMIER_FOREIGN_FOLDERS}))$")
        list(APPEND folders ${top} ${below})
    endforeach()
    set(${result} ${folders} PARENT_SCOPE)
endfunction()

# Adds the .cpp files of each folder to `target`, and compiles those of one folder as a single unit.
# Most of a file's compile time goes to the standard headers, which a unit reads only once. Names in
# unnamed namespaces must therefore differ within a folder. A file whose name matches ALONE is
# compiled by itself, and one that matches EXCEPT is left out.
function(damier_add_folders target)
    cmake_parse_arguments(option "" "ALONE;EXCEPT" "" ${ARGN})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${DAMIER_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(folder IN LISTS option_UNPARSED_ARGUMENTS)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        cmake_path(ABSOLUTE_PATH folder NORMALIZE)
        string(REGEX MATCH "([^/]+)/?$" unit ${folder})
        set(unit ${CMAKE_MATCH_1})
        foreach(source IN LISTS sources)
            cmake_path(GET source STEM name)
            if(option_EXCEPT AND name MATCHES "^(${option_EXCEPT})$")
                continue()
            endif()
            target_sources(${target} PRIVATE ${source})
            if(NOT option_ALONE OR NOT name MATCHES "^(${option_ALONE})$")
                set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
            endif()
        endforeach()
    endforeach()
endfunction()
