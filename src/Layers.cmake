# Makes one target of some folders, with those below them unless it is SHALLOW, and adds its objects to
# `layer_objects`. USES names the libraries whose headers it needs.
function(damier_layer name)
    cmake_parse_arguments(layer SHALLOW "" USES ${ARGN})
    set(folders ${layer_UNPARSED_ARGUMENTS})
    if(NOT layer_SHALLOW)
        damier_folders_under(folders ${folders})
    endif()
    add_library(${name} OBJECT)
    damier_add_folders(${name} ${folders} ALONE "[a-z_]*kernel" EXCEPT "no_gpu|installation")
    target_precompile_headers(${name} REUSE_FROM damier_precompiled)
    target_link_libraries(${name} PRIVATE damier_headers ${layer_USES})
    set(layer_objects ${layer_objects} $<TARGET_OBJECTS:${name}> PARENT_SCOPE)
endfunction()

damier_layer(damier_core core USES PkgConfig::GMP PkgConfig::MINIZIP ZLIB::ZLIB)
damier_layer(damier_life_rules life/rules)
damier_layer(damier_life_model life/model)
damier_layer(damier_life_engines life/compiler life/engines USES hwy::hwy)
damier_layer(damier_life_formats life/formats USES GIF::GIF PNG::PNG PkgConfig::STB TIFF::TIFF)
damier_layer(damier_life_game life SHALLOW)
damier_layer(damier_life_objects life/objects)
damier_layer(damier_life_analysis life/analysis)
damier_layer(damier_life_building life/building)
damier_layer(damier_life_census life/census USES hwy::hwy PkgConfig::MD)
damier_layer(damier_life_search life/search USES cadical)
damier_layer(damier_life_picture life/picture USES GIF::GIF PNG::PNG)
damier_layer(damier_boum_rules boum/rules)
damier_layer(damier_boum boum SHALLOW)
damier_layer(damier_boum_solver boum/solver)
add_library(damier_layers STATIC EXCLUDE_FROM_ALL ${layer_objects})

target_include_directories(damier_core SYSTEM PRIVATE ${UTFCPP_HEADERS})
damier_embed_texts(damier_life_formats patterns rle)
damier_embed_texts(damier_life_rules rules rule)

# Other processors have only the portable back end.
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
# Clang reports a deprecated call inside libstdc++ 12's own stable_sort.
target_compile_options(damier_boum_solver PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
