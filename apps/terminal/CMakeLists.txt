pkg_check_modules(NCURSES REQUIRED IMPORTED_TARGET ncursesw)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(damier_terminal STATIC ${sources})
target_include_directories(damier_terminal PUBLIC ..)
target_compile_definitions(damier_terminal PRIVATE NCURSES_NOMACROS)
target_link_libraries(damier_terminal PUBLIC damier_internal PRIVATE PkgConfig::NCURSES)
