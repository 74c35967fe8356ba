include(${PROJECT_SOURCE_DIR}/cmake/EmbedTexts.cmake)

# What users link. It is shared, so that they need none of its dependencies' development files.
# The Python module holds a copy instead, so that a wheel is one file.
if(DAMIER_PYTHON)
    add_library(damier STATIC)
else()
    add_library(damier SHARED)
endif()
add_library(damier::damier ALIAS damier)
set_target_properties(damier PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
target_include_directories(damier PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(damier PUBLIC cxx_std_20)
target_link_options(damier PRIVATE LINKER:--exclude-libs,ALL)

add_library(damier_headers INTERFACE)
target_include_directories(damier_headers INTERFACE . ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(damier_headers INTERFACE fmt::fmt)

# What the project's own programs link: every layer, with the headers under src/.
add_library(damier_internal STATIC)
target_link_libraries(damier_internal PUBLIC damier_headers)

# One target for some folders, with those below them unless it is SHALLOW. An INTERNAL one has no
# public header, and stays out of the shared library.
function(damier_layer name)
    cmake_parse_arguments(layer "INTERNAL;SHALLOW" "" USES ${ARGN})
    add_library(${name} OBJECT)
    set(folders ${layer_UNPARSED_ARGUMENTS})
    if(NOT layer_SHALLOW)
        damier_folders_under(folders ${folders})
    endif()
    damier_add_folders(${name} ${folders} ALONE "[a-z_]*kernel|default_weights" EXCEPT no_gpu)
    damier_use_precompiled(${name})
    target_link_libraries(${name} PRIVATE damier_headers ${layer_USES})
    target_sources(damier_internal PRIVATE $<TARGET_OBJECTS:${name}>)
    target_link_libraries(damier_internal PRIVATE ${layer_USES})
    if(NOT layer_INTERNAL)
        target_link_libraries(damier PRIVATE ${name})
    endif()
endfunction()

damier_layer(damier_core core USES PkgConfig::GMP PkgConfig::MINIZIP
    Threads::Threads ZLIB::ZLIB)
target_include_directories(damier_core SYSTEM PRIVATE ${UTFCPP_HEADERS})
damier_layer(damier_life_rules life/rules)
damier_layer(damier_life_model life/model)
damier_layer(damier_life_engines life/compiler life/engines USES hwy::hwy)
damier_layer(damier_life_formats life/formats USES GIF::GIF PNG::PNG PkgConfig::STB TIFF::TIFF)
damier_layer(damier_life_game life SHALLOW)
damier_layer(damier_life_objects life/objects)
damier_layer(damier_life_analysis life/analysis)
damier_layer(damier_life_census life/census USES hwy::hwy PkgConfig::MD Threads::Threads)
damier_layer(damier_life_picture life/picture USES GIF::GIF PNG::PNG)
damier_layer(damier_boum_rules boum/rules)
damier_layer(damier_boum boum SHALLOW)
damier_layer(damier_boum_solver boum/solver)
damier_layer(damier_play play INTERNAL)
damier_optimise_lightly(damier_play)

# Other processors have only the portable circuits.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    find_package(xbyak REQUIRED)
    target_link_libraries(damier_life_engines PRIVATE xbyak::xbyak)
    target_compile_definitions(damier_life_engines PRIVATE DAMIER_EMITS_X86)
endif()
# The kernels keep vectors in arrays, which needs their size to be known when compiling.
# SSE4 adds nothing that they use to SSSE3.
target_compile_definitions(damier_life_engines PUBLIC
    "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV|HWY_SSE4)")
target_compile_definitions(damier_life_census PRIVATE
    $<TARGET_PROPERTY:damier_life_engines,INTERFACE_COMPILE_DEFINITIONS> DAMIER_VERSION="${PROJECT_VERSION}")
# Left to itself, GCC copies structs of several vectors through memory, at a tenth of the speed,
# and reorders the circuits until they no longer fit the registers.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    file(GLOB kernels life/engines/*/kernel.cpp)
    set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS
        "--param=sra-max-scalarization-size-Ospeed=2048;-fno-tree-reassoc;-fno-tree-ter")
endif()
if(DAMIER_HAS_CUDA)
    add_library(damier_life_gpu OBJECT life/engines/cuda/gpu.cu)
    # The kernels call constexpr code that the tests also run on the processor.
    target_compile_options(damier_life_gpu PRIVATE --expt-relaxed-constexpr
        $<$<BOOL:${DAMIER_WERROR}>:--Werror=all-warnings>)
    target_link_libraries(damier PRIVATE CUDA::cudart_static)
    target_link_libraries(damier_internal PRIVATE CUDA::cudart_static)
    # Compiled all the same, so that it is linted.
    add_library(damier_life_no_gpu OBJECT life/engines/cuda/no_gpu.cpp)
    target_link_libraries(damier_life_no_gpu PRIVATE damier_headers)
else()
    add_library(damier_life_gpu OBJECT life/engines/cuda/no_gpu.cpp)
endif()
target_link_libraries(damier_life_gpu PRIVATE damier_headers)
target_sources(damier PRIVATE $<TARGET_OBJECTS:damier_life_gpu>)
target_sources(damier_internal PRIVATE $<TARGET_OBJECTS:damier_life_gpu>)
# Clang reports a deprecated call inside libstdc++ 12's own stable_sort.
target_compile_options(damier_boum_solver PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}
    OUTPUT_VARIABLE prefix_from_library)
target_compile_definitions(damier_core PRIVATE DAMIER_PREFIX_FROM_LIBRARY="${prefix_from_library}")
damier_embed_texts(damier_life_formats patterns rle)
damier_embed_texts(damier_life_rules rules rule)
set(weights ${PROJECT_SOURCE_DIR}/weights)
set_source_files_properties(boum/solver/native/default_weights.cpp PROPERTIES
    COMPILE_DEFINITIONS DAMIER_WEIGHTS_FOLDER="${weights}"
    OBJECT_DEPENDS "${weights}/bombs.weights;${weights}/bombs-4096.weights;${weights}/no-bombs.weights")

