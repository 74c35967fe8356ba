include(${PROJECT_SOURCE_DIR}/cmake/EmbedTexts.cmake)

add_library(damier_headers INTERFACE)
target_include_directories(damier_headers INTERFACE . ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(damier_headers INTERFACE fmt::fmt)

# The layers that have public headers. They are the same in every binary, the Python module included.
if(DAMIER_BUILT_LAYERS)
    add_library(damier_layers STATIC IMPORTED GLOBAL)
    set_target_properties(damier_layers PROPERTIES IMPORTED_LOCATION ${DAMIER_BUILT_LAYERS})
else()
    include(Layers.cmake)
endif()

# The libraries that the layers call. A program with DAMIER_LINKS_ARCHIVES takes copies of the small ones.
add_library(damier_dependencies INTERFACE)
foreach(name gif png16 minizip md stb z)
    find_library(DAMIER_ARCHIVE_${name} lib${name}.a)
    if(DAMIER_ARCHIVE_${name})
        target_link_libraries(damier_dependencies INTERFACE
            $<$<BOOL:$<TARGET_PROPERTY:DAMIER_LINKS_ARCHIVES>>:${DAMIER_ARCHIVE_${name}}>)
    endif()
endforeach()
target_link_libraries(damier_dependencies INTERFACE fmt::fmt GIF::GIF PNG::PNG PkgConfig::GMP PkgConfig::MD
    PkgConfig::MINIZIP PkgConfig::STB Threads::Threads ZLIB::ZLIB ${CMAKE_DL_LIBS})
target_link_libraries(damier_dependencies INTERFACE cadical)
# Only Highway's assertions need its library, which is slow to load.
target_link_libraries(damier_dependencies INTERFACE $<$<NOT:$<CONFIG:Release>>:hwy::hwy>)

# These two parts depend on the build: whether it has CUDA, and where it keeps its data.
add_library(damier_no_gpu OBJECT life/engines/cuda/no_gpu.cpp)
target_link_libraries(damier_no_gpu PRIVATE damier_headers)
set(gpu damier_no_gpu)
if(DAMIER_HAS_CUDA)
    set(gpu damier_gpu)
    # The kernels that step are embedded as text, to be completed with a rule; see life/compiler/ptx.hpp.
    add_library(damier_step_ptx OBJECT life/engines/cuda/step.cu)
    set_target_properties(damier_step_ptx PROPERTIES CUDA_PTX_COMPILATION ON CUDA_ARCHITECTURES 75-virtual)
    add_custom_command(OUTPUT step_ptx.inc DEPENDS damier_step_ptx $<TARGET_OBJECTS:damier_step_ptx>
        COMMAND ${CUDAToolkit_BIN_DIR}/bin2c --const --static --padd 0 --name step_ptx
            $<TARGET_OBJECTS:damier_step_ptx> > step_ptx.inc)
    add_library(damier_gpu OBJECT life/engines/cuda/gpu.cu step_ptx.inc)
    target_include_directories(damier_gpu PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    foreach(target damier_step_ptx damier_gpu)
        # The kernels call constexpr code that the tests also run on the processor.
        target_compile_options(${target} PRIVATE --expt-relaxed-constexpr
            $<$<BOOL:${DAMIER_WERROR}>:--Werror=all-warnings>)
        target_link_libraries(${target} PRIVATE damier_headers)
    endforeach()
    target_link_libraries(damier_dependencies INTERFACE CUDA::cudart_static)
endif()

cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX}
    OUTPUT_VARIABLE library_folder)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}
    OUTPUT_VARIABLE prefix_from_library)
add_library(damier_installation OBJECT core/platform/linux/installation.cpp)
target_link_libraries(damier_installation PRIVATE damier_headers)
target_compile_definitions(damier_installation PRIVATE
    DAMIER_PREFIX_FROM_LIBRARY="$<IF:$<BOOL:${DAMIER_PYTHON}>,.,${prefix_from_library}>")
set(own_parts $<TARGET_OBJECTS:${gpu}> $<TARGET_OBJECTS:damier_installation>)

# The Python module holds a copy of the library, so that it needs nothing else installed.
if(DAMIER_PYTHON)
    add_library(damier INTERFACE)
    target_sources(damier INTERFACE ${own_parts})
    target_include_directories(damier INTERFACE ${PROJECT_SOURCE_DIR}/include)
    target_link_libraries(damier INTERFACE damier_layers damier_dependencies)
    return()
endif()

# Users link this one. It is shared, so that they need none of its dependencies' development files.
add_library(damier SHARED ${layer_objects} ${own_parts})
add_library(damier::damier ALIAS damier)
set_target_properties(damier PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${library_folder})
target_include_directories(damier PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(damier PUBLIC cxx_std_20)
target_link_libraries(damier PRIVATE damier_dependencies)
target_link_options(damier PRIVATE LINKER:--exclude-libs,ALL)

# The build folder is laid out as an installation is, so that weights and scripts are found in both.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/damier)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/weights ${PROJECT_BINARY_DIR}/share/damier/weights SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/scripts ${PROJECT_BINARY_DIR}/share/damier/scripts SYMBOLIC)

# The project's own programs link this one: every layer, with the headers under src/.
damier_layer(damier_play play)
damier_optimise_lightly(damier_play)
add_library(damier_internal STATIC ${layer_objects} ${own_parts})
target_link_libraries(damier_internal PUBLIC damier_headers PRIVATE damier_dependencies)
