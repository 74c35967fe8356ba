# The engine of the page, for emcmake. bridge/ is what the worker calls.
set(DAMIER_WEB_HEADERS "" CACHE PATH "Holds the headers of fmt, Highway and Boost")
find_path(STB_HEADERS stb_image.h PATHS /usr/include/stb NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_path(UTFCPP_HEADERS utf8/checked.h PATHS /usr/include/utf8cpp NO_CMAKE_FIND_ROOT_PATH REQUIRED)

add_library(fmt::fmt INTERFACE IMPORTED)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
include_directories(SYSTEM ${DAMIER_WEB_HEADERS} ${STB_HEADERS} ${UTFCPP_HEADERS})
include_directories(.. ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
# HashLife takes two to three times as long here as in the program, since WebAssembly has neither
# prefetching nor huge pages. Plain loads in place of prefetches gain nothing, nor does a cheaper hash.
# libc++ still calls std::stop_token experimental.
add_compile_options(-msimd128 -fwasm-exceptions -D_LIBCPP_ENABLE_EXPERIMENTAL -Wno-deprecated-declarations)
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
include(${PROJECT_SOURCE_DIR}/cmake/EmbedTexts.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/Sources.cmake)

set(src ${PROJECT_SOURCE_DIR}/src)
damier_folders_under(quick ${src}/life/compiler ${src}/life/engines ${src}/life/model ${src}/life/objects
    ${src}/life/picture ${src}/boum/solver)
damier_folders_under(small ${src})
list(REMOVE_ITEM small ${quick} ${src}/life/census ${src}/life/search)

add_library(damier_web_quick OBJECT)
damier_add_folders(damier_web_quick ${quick} ALONE "[a-z_]*kernel")
target_link_libraries(damier_web_quick PRIVATE fmt::fmt)

# Every visitor waits for the download, so all that does not step or draw is made small.
add_executable(damier_web)
damier_add_folders(damier_web ${small} bridge ALONE stb)
damier_embed_texts(damier_web patterns rle)
damier_embed_texts(damier_web rules rule)
target_compile_options(damier_web PRIVATE -Os)
target_link_libraries(damier_web PRIVATE damier_web_quick fmt::fmt embind)
set_target_properties(damier_web PROPERTIES OUTPUT_NAME damier SUFFIX .mjs)
# Above -O1 the link runs wasm-opt, and conda-forge's is too old for this compiler.
target_link_options(damier_web PRIVATE -O1 -fwasm-exceptions --no-entry -sENVIRONMENT=worker
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sASSERTIONS=0)
