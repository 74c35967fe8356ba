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
